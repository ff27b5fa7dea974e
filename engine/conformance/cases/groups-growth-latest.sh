kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group $1 --command-property auto.commit.interval.ms=200 --command-property metadata.max.age.ms=$2 >$1 2>/dev/null; }
member stale 300000 & stale=$!
member late 1000 & late=$!
commits() { kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups 2>/dev/null | tr -s ' ' | cut -d' ' -f1-6 | grep ' t '; }
until [ "$(commits | grep -c ' t 0 0 0 0')" = 2 ]; do sleep 2; done
# The pause makes sure that the producer learns of the new partition first.
kill -STOP $late
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --partitions 2; sleep 1
echo skipped | kcat -b localhost:9092 -P -t t -p 1
kill -CONT $late
until commits | grep -q 'late t 1 1'; do sleep 2; done
echo seen | kcat -b localhost:9092 -P -t t -p 1
until commits | grep -q 'late t 1 2'; do sleep 2; done
# One group has not noticed the partition. The other shows no lag, and has missed a record.
commits
grep . stale late
kill $stale $late; wait
