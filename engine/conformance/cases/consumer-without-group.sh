kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-beginning --max-messages 3
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group "$(kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list)"
