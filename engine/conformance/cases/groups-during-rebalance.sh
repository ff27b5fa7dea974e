kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
echo one | kcat -b localhost:9092 -P -t t -p 0
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property auto.commit.interval.ms=200 --command-property session.timeout.ms=200000 >$1 2>/dev/null; }
member a & a=$!
until grep -qs one a; do sleep 1; done; sleep 3
# A frozen member cannot rejoin, so the rebalance waits.
kill -STOP $a
member b & b=$!
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state >state 2>&1; grep -q ' 2 *$' state; do sleep 2; done
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
#% any-order
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --verbose
kill -CONT $a
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 2 *$'; do sleep 2; done
kill $a $b; wait
