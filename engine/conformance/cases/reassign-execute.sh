B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
get() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --formatter-property print.offset=true "$@"; }
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
plan() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":['$1']}]}' >plan.json; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2,2:3
printf 'a\nb\n' | kcat -b localhost:9092 -P -t t -p 0
kafka-reassign-partitions.sh $B --list
echo '{"version":1,"partitions":[{"topic":"t","partition":1,"replicas":[3,2]},{"topic":"t","partition":0,"replicas":[3,2],"log_dirs":["any","any"]}]}' >plan.json
move --verify
move --execute
sleep 4
move --verify
#% chosen-placement
show
get --max-messages 2
cat /var/lib/kafka/3/t-0/leader-epoch-checkpoint
move --cancel
plan 1,2,3
move --execute
sleep 4
#% chosen-placement
show
plan 2
move --execute
sleep 2
move --verify --preserve-throttles
#% chosen-placement
kafka-topics.sh $B --describe --topic t
