kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo one | kcat -b localhost:9092 -P -t t
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property client.id=$1 --command-property group.protocol=consumer --command-property auto.commit.interval.ms=600000 >$1 2>/dev/null; }
member a & a=$!
until grep -qs one a; do sleep 1; done
# The coordinator notices growth, long before metadata.max.age.ms.
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --partitions 2; sleep 1; grown=$(date +%s)
echo two | kcat -b localhost:9092 -P -t t -p 1
until grep -q two a; do sleep 1; done; (($(date +%s) - grown <= 20)) && echo within a few heartbeats
{ kill -9 $a; wait $a; } 2>/dev/null; crashed=$(date +%s)
member b & b=$!
echo three | kcat -b localhost:9092 -P -t t -p 1
until grep -qs three b; do sleep 1; done; waited=$(($(date +%s) - crashed)); sleep 2
((waited >= 39 && waited <= 65)) && echo about one session
sort b
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state --verbose
kill $b; wait
