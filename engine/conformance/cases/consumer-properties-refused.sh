kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property auto.offset.reset=smallest
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property auto.offset.reset=by_duration:5m
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property max.poll.records=0
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property enable.auto.commit=maybe
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property session.timeout.ms=long
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property heartbeat.interval.ms=50000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property group.protocol=modern
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property group.protocol=consumer --command-property session.timeout.ms=10000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property group.remote.assignor=range
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property partition.assignment.strategy=range
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --isolation-level dirty
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 3000 --command-property 'group.instance.id=a b'
