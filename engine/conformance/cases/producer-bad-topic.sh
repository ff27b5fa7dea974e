echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic 'my topic'
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic 'my topic' --sync
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a.b
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic a_b --max-block-ms 3000
kafka-topics.sh --bootstrap-server localhost:9092 --list
