B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
plan() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":['$1']}]}' >plan.json; }
kafka-topics.sh $B --create --topic t --replica-assignment 1
kafka-producer-perf-test.sh $B --topic t --num-records 5000 --record-size 1000 --throughput -1 | tail -n 1 | grep -o '^[0-9]* records sent'
plan 1,2,3
move --execute --throttle 1000
#% chosen-placement
show
kafka-reassign-partitions.sh $B --list
move --cancel --preserve-throttles
#% chosen-placement
show
kafka-configs.sh $B --describe --topic t
move --verify
kafka-configs.sh $B --describe --topic t
