kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2
pids=; for i in 1 2 3; do kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --command-property auto.commit.interval.ms=200 >/dev/null 2>&1 & pids="$pids $!"; done
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 3 *$'; do sleep 2; done; sleep 2
#% any-order
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
#% any-order
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill $pids; wait
