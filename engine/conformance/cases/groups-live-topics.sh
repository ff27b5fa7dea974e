kafka-topics.sh --bootstrap-server localhost:9092 --create --topic log-b --partitions 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic log-a --partitions 2
kafka-console-consumer.sh --bootstrap-server localhost:9092 --include 'log-.*' --group g --from-beginning --command-property enable.auto.commit=false >/dev/null 2>&1 &
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 1 *$'; do sleep 2; done; sleep 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill $!; wait
