B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
plan() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":['$1']}]}' >plan.json; }
throttles() { kafka-configs.sh $B --describe --entity-type topics --entity-name t; kafka-configs.sh $B --describe --entity-type brokers; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
kafka-producer-perf-test.sh $B --topic t --num-records 5000 --record-size 1000 --throughput -1 | tail -n 1 | grep -o '^[0-9]* records sent'
plan 3,2
move --execute --throttle 1000
sleep 3
#% chosen-placement
kafka-topics.sh $B --describe --topic t
#% chosen-placement
kafka-topics.sh $B --describe --under-replicated-partitions
kafka-reassign-partitions.sh $B --list
move --verify
throttles
move --execute --throttle 100000000
move --execute --additional --throttle 100000000
until kafka-reassign-partitions.sh $B --list | grep -q '^No '; do sleep 3; done
#% chosen-placement
show
move --verify
throttles
