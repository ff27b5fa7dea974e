B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
plan() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":['$1']}]}' >plan.json; }
kafka-topics.sh $B --create --topic t --replica-assignment 3:1
echo one | kcat -b localhost:9092 -P -t t
sim broker stop 3
plan 3,2; move --execute
plan 2,1; move --execute
sleep 4
#% chosen-placement
show
move --verify
