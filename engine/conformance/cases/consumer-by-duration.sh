kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --max-messages 3 --command-property auto.offset.reset=by_duration:PT1H
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group h --timeout-ms 3000 --command-property auto.offset.reset=by_duration:-PT1H
