B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=2
kafka-topics.sh $B --create --topic single --replica-assignment 1
printf 'a\nb\n' | kcat -b localhost:9094 -P -t t; echo alone | kcat -b localhost:9094 -P -t single
sim broker powercut 1
log 1
sim broker start 1; sleep 5
#% chosen-placement
show
log 1
kafka-get-offsets.sh $B
