# acks=1 is acknowledged while the followers hang, and is lost when the leader dies.
B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
T=fail-acks1-loss
show() { echo "# $1"; kafka-topics.sh $B --describe --topic $T | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic $T "$@"; }
get() { kafka-console-consumer.sh $B --topic $T --partition 0 --offset earliest --formatter-property print.offset=true "$@" 2>/dev/null; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/$T-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic $T --replica-assignment 1:2:3
# One producer, connected beforehand, so that the followers hang for less than a session.
{
  echo kept
  sleep 20
  sim broker freeze 2
  sim broker freeze 3
  sleep 1.5
  echo lost
  sleep 2
  sim broker kill 1
  sim broker thaw 2
  sim broker thaw 3
} | put --sync --timeout 0 --command-property acks=1 2>/dev/null; echo "produce $?"
echo "# the dead leader's log"
log 1
sleep 15
#% chosen-placement
#% dead-address
show "1 fenced"
echo next | put 2>/dev/null
get --max-messages 2
sim broker start 1
sleep 10
echo "# its log after it is back"
log 1
