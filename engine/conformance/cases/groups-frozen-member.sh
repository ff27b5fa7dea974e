kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo one | kcat -b localhost:9092 -P -t t
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property auto.commit.interval.ms=600000 --command-property session.timeout.ms=6000 --command-property heartbeat.interval.ms=1000 >$1 2>$1.err; }
member a & a=$!
until grep -qs one a; do sleep 1; done
kill -STOP $a
member b & b=$!
until grep -qs one b; do sleep 1; done
# The thawed member has lost its place. It joins anew, and goes on from the other's commit.
kill -CONT $a
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state 2>/dev/null | grep -q 'Stable .* 2 *$'; do sleep 2; done
echo two | kcat -b localhost:9092 -P -t t
until grep -q two a; do sleep 1; done
grep . a b
grep -v KIP-848 a.err | sed 's/\. [A-Z].* (org/. (org/'
kill $a $b; wait
