#% timer broker.session.timeout.ms=25000
B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t "$@"; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
stored() { kcat -b localhost:9092 -C -t t -e -q 2>/dev/null | xargs; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
# The producer has its id before the follower dies.
{ echo one; sleep 8; sim broker kill 3; echo failed; } | put 2>err
grep -o 'retrying ([0-9] attempts left). Error: REQUEST_TIMED_OUT' err
grep -o 'ERROR Error when sending.*' err; grep -o '^org.apache.kafka.common.errors.[A-Za-z]*' err
stored
log 1
sleep 22
stored
