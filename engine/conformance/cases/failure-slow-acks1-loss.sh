B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
stored() { kcat -b localhost:9093 -C -t t -e -q -f '%o %s\n'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
echo kept | kcat -b localhost:9093 -P -t t
sim broker slow 2 10m; sim broker slow 3 10m; sleep 2
printf 'lost\nlost too\n' | kcat -b localhost:9093 -P -t t -X acks=1
stored
log 1; echo; log 2
sim broker kill 1; sim broker slow 2 0; sim broker slow 3 0; sleep 13
#% chosen-placement
show
echo next | kcat -b localhost:9093 -P -t t
sim broker start 1; sleep 5
stored
log 1
