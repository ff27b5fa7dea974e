B="--bootstrap-server localhost:9092"
generate() { kafka-reassign-partitions.sh $B --generate --topics-to-move-json-file topics.json "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1,2,1
kafka-topics.sh $B --create --topic a --replica-assignment 1:2,2:1,1:2
echo '{"version":1,"topics":[{"topic":"t"}]}' >topics.json
generate --broker-list 3
echo '{"version":1,"topics":[{"topic":"t"},{"topic":"a"}]}' >topics.json
# The proposal starts at a random broker, and is balanced.
generate --broker-list 1,2,3 >proposal; sed '5s/"replicas":\[[123]/"replicas":[B/g; 5s/B,[123]/B,B/g' proposal
tail -n 1 proposal | grep -o '"replicas":\[[123]' | sort | uniq -c
generate --broker-list 3
generate --broker-list 1,1
generate --broker-list 8,9
generate
echo '{"version":1,"topics":[{"topic":"nothing"}]}' >topics.json
generate --broker-list 1,2
echo '{"version":1,"topics":[{"topic":"t"},{"topic":"t"}]}' >topics.json
generate --broker-list 1,2
