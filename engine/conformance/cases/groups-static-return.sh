kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
for p in 0 1; do echo first-$p | kcat -b localhost:9092 -P -t t -p $p; done
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property group.instance.id=$1 --command-property auto.commit.interval.ms=600000 --command-property heartbeat.interval.ms=1000 >$2 2>$2.err; }
member a a1 & a=$!
until grep -qs first-0 a1 && grep -q first-1 a1; do sleep 1; done
member b b & b=$!
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 2 *$'; do sleep 2; done
kill $a; wait $a
for p in 0 1; do echo second-$p | kcat -b localhost:9092 -P -t t -p $p; done
member a a2 & a=$!
until grep -qs second a2; do sleep 1; done
grep . a2 b
# A rebalance would have made b commit its second record.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g | tr -s ' ' | cut -d' ' -f1-6 | sort
kill $a $b; wait
