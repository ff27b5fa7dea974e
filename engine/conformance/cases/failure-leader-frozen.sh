B="--bootstrap-server localhost:9094"
put() { kafka-console-producer.sh $B --topic t "$@"; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
# The request in flight times out, and is sent again to the new leader.
{ echo one; sleep 8; sim broker freeze 1; echo two; } | put --timeout 0 --request-timeout-ms 14000 2>err
grep -o 'retrying (.*timeout' err
grep -c ERROR err
log 2
sim broker thaw 1; sleep 10
log 1
