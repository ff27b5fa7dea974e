#% timer replica.lag.time.max.ms=4000
B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
ends() { kafka-get-offsets.sh $B --topic t "$@"; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2 --config min.insync.replicas=2
echo one | kcat -b localhost:9092 -P -t t
# The ISR falls below the minimum while a write waits for it.
{ echo two; sleep 6; sim broker slow 2 10m; sleep 1; echo waits; } | put --sync --timeout 0 --request-timeout-ms 12000 --command-property retries=0 2>err
grep -o 'org.apache.kafka.common.errors.[A-Za-z]*' err | sort -u
#% chosen-placement
show
ends
log 1
sim broker slow 2 0; sleep 5
ends
