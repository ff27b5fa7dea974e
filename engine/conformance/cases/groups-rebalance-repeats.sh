kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property session.timeout.ms=200000 --command-property heartbeat.interval.ms=500 --command-property auto.commit.interval.ms=200 --command-property partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor >$1 2>/dev/null; }
await() { until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q "$1 .* $2 *$"; do sleep 2; done; }
send() { echo $1-$2 | kcat -b localhost:9092 -P -t t -p $2; }
member a & a=$!
send before 0; send before 1
until grep -qs before-0 a && grep -qs before-1 a; do sleep 1; done
member b & b=$!
await Stable 2; sleep 4
# A cooperative member reads on while the frozen one holds up the rebalance, but it commits nothing.
kill -STOP $b
member c & c=$!
await PreparingRebalance 3; sleep 3
send during 0; send during 1
until grep -qs during-0 a && grep -qs during-1 a; do sleep 1; done; sleep 3
# Nor does it commit the partition that it then gives up, so the new owner reads that record again.
kill -CONT $b
await Stable 3; sleep 4
send after 1
until grep -qs after-1 c; do sleep 1; done
kill $a $b $c; wait
sort a
cat b
cat c
