B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
elect() { kafka-leader-election.sh $B --election-type unclean "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2,3:1
kafka-topics.sh $B --create --topic single --replica-assignment 1
elect --topic t --partition 0
sim broker stop 2
sim broker stop 1
sim broker start 2
#% chosen-placement
show
kafka-leader-election.sh $B --election-type preferred --topic t --partition 0
elect --topic single --partition 0
elect --all-topic-partitions
#% chosen-placement
show
elect --topic t --partition 0
