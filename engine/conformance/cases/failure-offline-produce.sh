B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
keyed() { kafka-console-producer.sh $B --topic t --reader-property parse.key=true --reader-property key.separator=: "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1,2,3
sim broker stop 3
#% chosen-placement
show
printf 'a:1\nb:2\nc:3\nd:4\ne:5\nf:6\n' | keyed --command-property delivery.timeout.ms=6000 2>err
sed 's/^\[[^]]*\] //; s/:[0-9]* ms has passed/:N ms has passed/' err | grep -v '^\s' | sort -u
grep -c 'Error when sending' err
# Records without a key go to the partitions that have a leader.
kafka-producer-perf-test.sh $B --topic t --num-records 200 --record-size 1000 --throughput -1 | tail -n 1 | grep -o '^[0-9]* records sent'
printf 'b:waits\n' | keyed 2>/dev/null &
sleep 3
sim broker start 3
wait
kcat -b localhost:9092 -C -t t -e -q -f '%p %K %k\n' | sed 's/^[01] -1/0 or 1 -1/' | sort | uniq -c
