kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
echo one | kcat -b localhost:9092 -P -t t -p 0
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property group.protocol=consumer >$1 2>/dev/null; }
await() { until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q "$1 .* $2 *$"; do sleep 2; done; }
member a & a=$!
until grep -qs one a; do sleep 1; done; sleep 2
# A partition moves only once its owner has let go.
kill -STOP $a
member b & b=$!
await Reconciling 2
#% any-order
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill -CONT $a
await Stable 2
#% any-order
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill $a $b; wait
