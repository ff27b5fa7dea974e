kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 5 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
# A new group starts at the end, and commits it.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --timeout-ms 12000
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
echo order-1:late | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --max-messages 1
