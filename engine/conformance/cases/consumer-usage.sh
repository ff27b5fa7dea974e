kafka-console-consumer.sh --bootstrap-server localhost:9092
kafka-console-consumer.sh --topic t
kafka-console-consumer.sh --zookeeper localhost:2181 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --whitelist t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --new-consumer
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-begining
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic a --topic b
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --max-messages ten
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --timeout-ms 1s
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition first
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group
kafka-console-consumer.sh --version
