# Below min.insync.replicas, acks=all is refused and acks=1 is stored but cannot be read.
B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
T=fail-min-isr
show() { echo "# $1"; kafka-topics.sh $B --describe --topic $T | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic $T "$@"; }
get() { kafka-console-consumer.sh $B --topic $T --partition 0 --offset earliest --formatter-property print.offset=true "$@" 2>/dev/null; }
ends() { kafka-get-offsets.sh $B --topic $T "$@"; }
kafka-topics.sh $B --create --topic $T --replica-assignment 1:2:3 --config min.insync.replicas=2
echo one | put
sim broker stop 3
sim broker stop 2
sleep 3
echo "# under the minimum"
#% chosen-placement
#% dead-address
kafka-topics.sh $B --describe --topic $T --under-min-isr-partitions
echo refused | put 2>err; echo "acks=all $?"
grep -o 'NotEnoughReplicas[A-Za-z]*Exception' err | sort -u
echo "retries $(grep -c 'Got error produce response' err)"
echo refused | put --sync 2>err; echo "acks=all --sync $?"
echo hidden | put --sync --command-property acks=1 2>err; echo "acks=1 --sync $?"
#% dead-address
ends
get --timeout-ms 8000
sim broker start 2
sleep 10
#% chosen-placement
#% dead-address
show "2 back"
#% dead-address
ends
get --max-messages 2
