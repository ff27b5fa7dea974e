kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 6 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 6 --command-property group.protocol=consumer --formatter-property print.partition=true
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --verbose
echo order-1:more | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --max-messages 1 --command-property group.protocol=classic
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --type
