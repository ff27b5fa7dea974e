B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
ends() { kafka-get-offsets.sh $B --topic t "$@"; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
echo flushed | kcat -b localhost:9094 -P -t t
# A clean stop flushes the log.
sim broker stop 2; sim broker stop 1; sim broker start 1; sleep 2
printf 'lost\nlost too\n' | kcat -b localhost:9094 -P -t t
ends
sim broker powercut 1
log 1
sim broker start 1; sleep 3
#% chosen-placement
show
ends
echo next | kcat -b localhost:9094 -P -t t
kcat -b localhost:9094 -C -t t -e -q -f '%o %s\n'
