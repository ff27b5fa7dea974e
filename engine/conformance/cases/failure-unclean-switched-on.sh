#% timer unclean.leader.election.interval.ms=5000
B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
ends() { kafka-get-offsets.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
echo kept | kcat -b localhost:9094 -P -t t
sim broker stop 2
echo lost | kcat -b localhost:9094 -P -t t
sim broker stop 1
sim broker start 2; sleep 7
#% chosen-placement
show
kafka-configs.sh $B --alter --topic t --add-config unclean.leader.election.enable=true
sleep 8
#% chosen-placement
show
ends
