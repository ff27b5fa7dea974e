kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 5
s=partition.assignment.strategy=org.apache.kafka.clients.consumer.RoundRobinAssignor
pids=; for id in a b; do kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --command-property auto.commit.interval.ms=200 --command-property client.id=$id --command-property $s >/dev/null 2>&1 & pids="$pids $!"; done
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 2 *$'; do sleep 2; done; sleep 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --timeout-ms 20000
kill $pids; wait
