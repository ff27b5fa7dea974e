kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property auto.commit.interval.ms=600000 --command-property session.timeout.ms=12000 >out 2>err &
until grep -qs 3 out; do sleep 1; done
{ kill -9 $!; wait $!; } 2>/dev/null
cat err
# The dead member holds its partition until its session ends, and nothing was committed.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 3
