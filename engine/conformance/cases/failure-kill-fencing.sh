B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
get() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --formatter-property print.offset=true "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:3:2,2:1:3,3:2:1
echo one | kcat -b localhost:9093 -P -t t -p 0
sim broker kill 1; killed=$(date +%s)
until kcat -b localhost:9093 -L -t t 2>/dev/null | grep -q 'partition 0, leader 3'; do sleep 0.5; done; waited=$(($(date +%s) - killed))
((waited >= 6 && waited <= 13)) && echo about one session
#% chosen-placement
show
get --max-messages 1
sim broker start 1
sleep 5
#% chosen-placement
show
