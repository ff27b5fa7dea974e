kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kcat -b localhost:9092 -P -t t
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property auto.commit.interval.ms=600000 --command-property session.timeout.ms=12000 --command-property heartbeat.interval.ms=1000 >$1 2>/dev/null; }
member a & a=$!
until grep -qs 3 a; do sleep 1; done
# The rebalance makes a commit. The next commit is ten minutes away.
member b & b=$!
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 2 *$'; do sleep 2; done
seq 4 6 | kcat -b localhost:9092 -P -t t
until grep -q 6 a; do sleep 1; done
{ kill -9 $a; wait $a; } 2>/dev/null; crashed=$(date +%s)
until grep -q 6 b; do sleep 1; done; waited=$(($(date +%s) - crashed))
((waited >= 10 && waited <= 20)) && echo about one session
grep . a b
kill $b; wait
