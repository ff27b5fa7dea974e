kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 6 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 2
# The commit overrules --from-beginning.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 3
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --command-property group.id=g --max-messages 1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
