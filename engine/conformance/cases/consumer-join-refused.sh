kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --timeout-ms 20000 --command-property session.timeout.ms=5000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group '' --timeout-ms 3000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group none --timeout-ms 20000 --command-property auto.offset.reset=none
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g2 --timeout-ms 20000 --command-property group.protocol=consumer --command-property group.remote.assignor=sticky
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic 'my topic' --group g3 --timeout-ms 20000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --include '[' --timeout-ms 3000
