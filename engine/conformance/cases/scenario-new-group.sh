# The commands of site/scenarios/en/new-group.sh.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --timeout-ms 10000 | wc -l
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group email --topic orders \
  --reset-offsets --to-earliest --execute
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --max-messages 3
