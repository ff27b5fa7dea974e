echo client.id=admin >admin.properties
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --command-config admin.properties
kafka-topics.sh --bootstrap-server localhost:9092 --list --command-config missing.properties
echo request.timeout.ms=soon >bad.properties
kafka-topics.sh --bootstrap-server localhost:9092 --list --command-config bad.properties
