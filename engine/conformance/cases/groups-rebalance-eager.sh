kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 6
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property session.timeout.ms=200000 --command-property heartbeat.interval.ms=500 >$1 2>/dev/null; }
await() { until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q "$1 .* $2 *$"; do sleep 2; done; }
member a & a=$!
member b & b=$!
await Stable 2; sleep 2
# While the frozen member holds up the rebalance, the other has given up everything.
kill -STOP $b
member c & c=$!
await PreparingRebalance 3; sleep 2
for p in 0 1 2 3 4 5; do echo $p | kcat -b localhost:9092 -P -t t -p $p; done; sleep 3
sort a
kill -CONT $b
await Stable 3
#% any-order
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill $a $b $c; wait
