#% timer leader.imbalance.check.interval.seconds=5
B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3,1:3:2,2:1:3
sim broker stop 1; sleep 6
#% chosen-placement
show
sim broker start 1; sleep 12
#% chosen-placement
show
