echo x | kafka-console-producer.sh --bootstrap-server localhost:9092
echo x | kafka-console-producer.sh --topic t
echo x | kafka-console-producer.sh --broker-list localhost:9092 --topic t
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic a --topic b
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --partition 0
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --batch-size big
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --timeout soon
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --line-reader com.example.Reader
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-config missing.properties
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-config missing.properties
kafka-console-producer.sh --version
