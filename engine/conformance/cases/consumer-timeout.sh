kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
timeout 8 kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest
timeout -s INT 15 kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
