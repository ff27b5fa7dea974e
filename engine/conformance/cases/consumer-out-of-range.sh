kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 99 --max-messages 2 --command-property auto.offset.reset=earliest
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 99 --max-messages 2 --command-property auto.offset.reset=none
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 3 --timeout-ms 1500 --command-property auto.offset.reset=earliest
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 5 --offset 0 --timeout-ms 1500
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition -1 --offset 0 --timeout-ms 1500
