kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 8 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group early --group late --topic t --to-offset 2 --execute
echo '{"partitions": [{"topic": "t", "partition": 0, "offset": 5}]}' >d.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group early
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group early --topic t --to-offset 1 --dry-run
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group early --from-beginning --max-messages 1
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group late --timeout-ms 12000
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups
