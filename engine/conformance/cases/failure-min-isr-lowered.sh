B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
ends() { kafka-get-offsets.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2 --config min.insync.replicas=2
# The minimum that counts is at most the number of replicas.
kafka-topics.sh $B --create --topic single --replica-assignment 1 --config min.insync.replicas=2
echo taken | kcat -b localhost:9092 -P -t single
echo one | kcat -b localhost:9092 -P -t t
sim broker stop 2
echo hidden | kcat -b localhost:9092 -P -t t -X acks=1
#% chosen-placement
kafka-topics.sh $B --describe --under-min-isr-partitions
ends
kafka-configs.sh $B --alter --topic t --add-config min.insync.replicas=1
sleep 5
#% chosen-placement
show
ends
echo next | kcat -b localhost:9092 -P -t t
ends
