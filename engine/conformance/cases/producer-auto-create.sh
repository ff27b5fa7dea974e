echo hello | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic fresh
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic fresh
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic fresh
printf '' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic untouched
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic with.dot
kafka-topics.sh --bootstrap-server localhost:9092 --list
