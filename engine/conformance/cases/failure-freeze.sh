B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3,2:1:3
echo one | kcat -b localhost:9093 -P -t t -p 0
docker pause kafka-1; sleep 3; docker unpause kafka-1
sleep 3
#% chosen-placement
show
sim broker freeze 1
sleep 15
#% chosen-placement
show
echo two | kcat -b localhost:9093 -P -t t -p 0
log 1
sim broker thaw 1
sleep 10
#% chosen-placement
show
log 1
