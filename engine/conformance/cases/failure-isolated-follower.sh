B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:3:2
echo one | kcat -b localhost:9092 -P -t t
sim broker isolate 3; began=$(date +%s)
echo two | kcat -b localhost:9092 -P -t t; (($(date +%s) - began >= 6)) && echo after the fencing
sleep 2
#% chosen-placement
show
log 3
sim broker reconnect 3; sleep 15
#% chosen-placement
show
log 3
