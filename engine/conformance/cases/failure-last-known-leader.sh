B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
get() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --formatter-property print.offset=true "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
echo one | kcat -b localhost:9094 -P -t t
sim broker stop 2
#% chosen-placement
show
echo two | kcat -b localhost:9094 -P -t t
sim broker kill 1; sleep 13
#% chosen-placement
show
sim broker start 2; sleep 3
#% chosen-placement
show
sim broker start 1; sleep 6
#% chosen-placement
show
get --max-messages 2
cat /var/lib/kafka/1/t-0/leader-epoch-checkpoint
