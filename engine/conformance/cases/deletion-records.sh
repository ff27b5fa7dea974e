kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 6 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
echo '{"partitions": [{"topic": "t", "partition": 0, "offset": 4}], "version": 1}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 2 --formatter-property print.offset=true
echo '{"partitions": [{"topic": "t", "partition": 0, "offset": 2}]}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"partitions": [{"topic": "t", "partition": 0, "offset": -2}]}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
echo '{"partitions": [{"topic": "t", "partition": 0, "offset": -1}]}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest
