B="--bootstrap-server localhost:9092"
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
plan() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":['$1']}]}' >plan.json; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
plan 1,9; move --execute
plan 1,1; move --execute
plan ''; move --execute
plan 1,2,3; move --execute --disallow-replication-factor-change
echo '{"version":1,"partitions":[{"topic":"nothing","partition":0,"replicas":[1]}]}' >plan.json; move --execute
move --verify
echo '{"version":1,"partitions":[{"topic":"t","partition":5,"replicas":[1]}]}' >plan.json; move --execute
echo '{"version":1,"partitions":[{"topic":"t","partition":0,"replicas":[1]},{"topic":"t","partition":0,"replicas":[2]}]}' >plan.json; move --execute
echo '{"version":1,"partitions":[]}' >plan.json; move --execute
echo '{"version":2,"partitions":[]}' >plan.json; move --execute
echo '{"version":1,"partitions":[{"topic":"t","partition":0}]}' >plan.json; move --execute
rm plan.json; move --execute
