kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic other --partitions 1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic other --to-earliest --execute
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --command-property auto.commit.interval.ms=200 >/dev/null 2>&1 &
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 1 *$'; do sleep 2; done; sleep 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-earliest --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-earliest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic orders
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic other
kill $!; wait
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group g
