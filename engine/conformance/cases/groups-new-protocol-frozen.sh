kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo one | kcat -b localhost:9092 -P -t t
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property group.protocol=consumer --command-property auto.commit.interval.ms=600000 >$1 2>$1.err; }
member a & a=$!
until grep -qs one a; do sleep 1; done
kill -STOP $a
member b & b=$!
until grep -qs one b; do sleep 1; done
# The thawed member has lost its place, and joins anew as the idle one.
kill -CONT $a
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 2 *$'; do sleep 2; done
echo two | kcat -b localhost:9092 -P -t t
until grep -q two a b; do sleep 1; done; sleep 2
grep . a b
sed 's/\. [A-Z].* (org/. (org/' a.err
kill $a $b; wait
