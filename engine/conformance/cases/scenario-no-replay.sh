# The commands of site/scenarios/en/no-replay.sh.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --max-messages 3
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --timeout-ms 10000 | wc -l
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders \
  --reset-offsets --to-earliest --execute
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --max-messages 3
