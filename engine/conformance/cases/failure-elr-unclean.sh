B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
get() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --formatter-property print.offset=true "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=2
echo one | kcat -b localhost:9094 -P -t t
sim broker stop 3
sim broker kill 2; sleep 13
sim broker kill 1; sleep 13
sim broker start 3
#% chosen-placement
show
# A broker that crashed may have lost data, so it gives up its place among the eligible.
sim broker start 2; sleep 3
#% chosen-placement
show
sim broker start 1; sleep 6
#% chosen-placement
show
get --max-messages 1
