B="--bootstrap-server localhost:9092"
elect() { kafka-leader-election.sh $B "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
elect --election-type PREFERRED --topic nothing --partition 0
elect --election-type preferred --topic t --partition 7
elect --election-type unclean --topic nothing --partition 0
echo '{"partitions":[{"topic":"t","partition":0},{"topic":"t","partition":7}]}' >mixed.json
elect --election-type preferred --path-to-json-file mixed.json
echo '{"partitions":[{"topic":"t","partition":0},{"topic":"t","partition":0}]}' >twice.json
elect --election-type preferred --path-to-json-file twice.json
echo '{"partitions":[]}' >none.json
elect --election-type preferred --path-to-json-file none.json
echo '{}' >bare.json
elect --election-type preferred --path-to-json-file bare.json
echo 'words' >words.json
elect --election-type preferred --path-to-json-file words.json
elect --election-type preferred --path-to-json-file missing.json
