kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
seq 6 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --max-messages 6 >/dev/null
seq 3 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --offsets
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state --verbose
