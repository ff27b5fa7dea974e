kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'request.timeout.ms=2000\ndefault.api.timeout.ms=3000\n' >admin.properties
# The exception's text depends on where the deadline finds the client.
echo '{"partitions": [{"topic": "t", "partition": 5, "offset": 0}]}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json --command-config admin.properties | cut -d: -f1-3
echo '{"partitions": [{"topic": "nothing", "partition": 0, "offset": 0}]}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json --command-config admin.properties | cut -d: -f1-3
