B="--bootstrap-server localhost:9092"
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
plan() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":['$1'],"log_dirs":['$2']}]}' >plan.json; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
plan 3,2 '"/data","any"'; move --verify
plan 1,2 '"/data","any"'; move --execute
move --verify
plan 3,2 '"any"'; move --execute
echo '{"partitions":[{"topic":"t","partition":"0","replicas":[1]}]}' >plan.json; move --execute
echo '[1]' >plan.json; move --execute
echo '{"partitions":{}}' >plan.json; move --execute
echo '{}' >plan.json; move --execute
echo '{"partitions":[' >plan.json; move --execute | head -n 1 | cut -d : -f 1
kafka-reassign-partitions.sh $B --generate --topics-to-move-json-file plan.json --broker-list 1
echo '{"topics":[{"topic":"t"}]}' >plan.json
kafka-reassign-partitions.sh $B --generate --topics-to-move-json-file plan.json --broker-list 1,x
