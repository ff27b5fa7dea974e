B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
groups() { kafka-consumer-groups.sh $B --describe --group classic --group consumer-65 "$@" 2>/dev/null | grep '^c' | tr -s ' ' | sort; }
member() { exec kafka-console-consumer.sh $B --topic t --group $1 --from-beginning --command-property group.protocol=$2 --command-property auto.commit.interval.ms=1000 >$2 2>$2.err; }
committed() { until [ "$(groups | grep -c " t 0 $1 $1 0 ")" = 2 ]; do sleep 2; done; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
seq 3 | kcat -b localhost:9092 -P -t t
# These two names hash to one partition of __consumer_offsets, so the groups share a coordinator.
member classic classic & first=$!; member consumer-65 consumer & second=$!
committed 3
groups --members --verbose >before
coordinator=$(groups --state | grep -o '([123])' | sort -u | tr -d '()')
sim broker stop $coordinator
[ "$(groups --state | grep -o '([123])' | sort -u)" != "($coordinator)" ] && echo another coordinator
groups | cut -d ' ' -f 1-6
seq 4 6 | kafka-console-producer.sh $B --topic t 2>/dev/null
committed 6
sleep 6
groups --members --verbose >after; [ "$(cat before)" = "$(cat after)" ] && echo the same members and epochs
groups --state | cut -d ' ' -f 1,4-
kill $first $second; wait
xargs <classic; xargs <consumer
