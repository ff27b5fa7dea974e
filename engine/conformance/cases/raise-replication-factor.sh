kafka-topics.sh --bootstrap-server localhost:9092 --create --topic jobs --replica-assignment 1
echo '{"version":1,"partitions":[{"topic":"jobs","partition":0,"replicas":[1,2,3]}]}' > plan.json
kafka-reassign-partitions.sh --bootstrap-server localhost:9092 --reassignment-json-file plan.json --execute
sleep 10
kafka-reassign-partitions.sh --bootstrap-server localhost:9092 --reassignment-json-file plan.json --verify
#% chosen-placement
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic jobs
