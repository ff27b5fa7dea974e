kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --command-property auto.commit.interval.ms=200 --command-property group.instance.id=till-1 >/dev/null 2>&1 &
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 1 *$'; do sleep 2; done; sleep 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill $!; wait
# A static member does not leave when it closes.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state
