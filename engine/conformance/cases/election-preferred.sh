B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
elect() { kafka-leader-election.sh $B --election-type preferred "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3,1:3:2,2:3:1,1:2:3,1:3:2
elect --topic t --partition 0
elect --all-topic-partitions
sim broker stop 1
#% chosen-placement
show
elect --topic t --partition 0
sim broker start 1
sleep 5
#% chosen-placement
show
elect --topic t --partition 0
echo '{"partitions":[{"topic":"t","partition":0},{"topic":"t","partition":1},{"topic":"t","partition":2}]}' >some.json
elect --path-to-json-file some.json
#% chosen-placement
show
elect --all-topic-partitions
#% chosen-placement
show
