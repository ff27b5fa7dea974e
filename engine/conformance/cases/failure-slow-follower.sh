#% timer replica.lag.time.max.ms=6000
B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:3:2,1:3:2
echo one | kcat -b localhost:9092 -P -t t -p 0
sim broker slow 3 10m; sleep 1; began=$(date +%s)
echo two | kcat -b localhost:9092 -P -t t -p 0; waited=$(($(date +%s) - began))
((waited >= 3 && waited <= 12)) && echo until the ISR shrank
sleep 5
# The idle partition keeps its follower.
#% chosen-placement
show
kafka-cluster.sh list-endpoints $B --include-fenced-brokers | grep -c unfenced
sim broker slow 3 0; sleep 5
#% chosen-placement
show
