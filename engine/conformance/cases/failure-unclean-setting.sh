B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
get() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --formatter-property print.offset=true "$@"; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2 --config unclean.leader.election.enable=true
echo kept | kcat -b localhost:9094 -P -t t
sim broker stop 2
printf 'lost\nlost too\n' | kcat -b localhost:9094 -P -t t
sim broker stop 1
#% chosen-placement
show
sim broker start 2; sleep 3
#% chosen-placement
show
echo next | kcat -b localhost:9094 -P -t t
log 1
sim broker start 1; sleep 6
#% chosen-placement
show
log 1
get --max-messages 2
