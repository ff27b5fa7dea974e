kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
seq 6 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --command-property auto.commit.interval.ms=200 --command-property group.protocol=consumer >/dev/null 2>&1 &
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 1 *$'; do sleep 2; done; sleep 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --state --type
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group g
kill $!; wait
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state
