kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo one | kcat -b localhost:9092 -P -t t
member() { kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 1 --command-property group.protocol=consumer --command-property group.instance.id=till; }
member
# The closed member keeps its partition, and its return starts no new epoch.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state --verbose
echo two | kcat -b localhost:9092 -P -t t
member
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose | tr -s ' ' | cut -d' ' -f1,3-
