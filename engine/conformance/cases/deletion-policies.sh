kafka-topics.sh --bootstrap-server localhost:9092 --create --topic compacted --config cleanup.policy=compact
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic both --config cleanup.policy=compact,delete
echo k:v | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic both --reader-property parse.key=true --reader-property key.separator=:
echo '{"partitions": [{"topic": "compacted", "partition": 0, "offset": 0}, {"topic": "both", "partition": 0, "offset": 1}]}' >d.json
#% any-order
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
