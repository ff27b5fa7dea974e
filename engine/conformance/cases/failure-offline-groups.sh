B="--bootstrap-server localhost:9092"
groups() { kafka-consumer-groups.sh $B --group g "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1,3
echo zero | kcat -b localhost:9092 -P -t t -p 0; echo one | kcat -b localhost:9092 -P -t t -p 1
groups --topic t --reset-offsets --to-earliest --execute
sim broker stop 3
groups --describe
groups --topic t --reset-offsets --to-latest --execute
groups --all-topics --reset-offsets --to-current --dry-run
groups --topic t:0 --reset-offsets --to-latest --execute
printf 'default.api.timeout.ms=3000\nrequest.timeout.ms=2000\n' >short.properties
echo '{"partitions":[{"topic":"t","partition":0,"offset":1},{"topic":"t","partition":1,"offset":1}]}' >delete.json
kafka-delete-records.sh $B --offset-json-file delete.json --command-config short.properties | sed 's/, deadlineMs.*//'
B="--bootstrap-server localhost:9094 --command-config short.properties"
groups --describe --timeout 2000 2>err
groups --delete --timeout 2000 2>err
groups --delete-offsets --topic t:0 --timeout 2000 2>err
groups --topic t --reset-offsets --to-latest --execute --timeout 2000 2>err
kafka-leader-election.sh $B --election-type preferred --all-topic-partitions 2>err
kafka-reassign-partitions.sh $B --list 2>err
kafka-cluster.sh cluster-id $B 2>err; grep -v -e WARN -e '^\s' err
kafka-log-dirs.sh $B --describe 2>err; grep -v -e WARN -e '^\s' err
kafka-metadata-quorum.sh $B describe --status 2>err; grep -v -e WARN -e '^\s' err
kafka-configs.sh $B --describe --topic t 2>err; grep -v -e WARN -e '^\s' err
