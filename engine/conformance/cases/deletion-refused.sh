kafka-delete-records.sh --bootstrap-server localhost:9092
kafka-delete-records.sh --offset-json-file d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file missing.json
echo 'not json' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"version": 1}' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"version": 2, "partitions": []}' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"partitions": []}' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"partitions": [{"topic": "t", "partition": 0}]}' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"partitions": [{"topic": "t", "partition": "0", "offset": 1}]}' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"partitions": [{"topic": "t", "partition": 0, "offset": 1}, {"topic": "t", "partition": 0, "offset": 2}]}' >d.json; kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
