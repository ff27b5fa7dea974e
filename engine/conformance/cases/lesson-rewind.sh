# The script rewind of site/lessons/en/01-log.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:created
order-2:created
order-3:created
EOF
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --max-messages 2 --formatter-property print.key=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group analytics --from-beginning --max-messages 3 --formatter-property print.key=true
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group billing
echo order-4:created | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --max-messages 2 --formatter-property print.key=true
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group analytics \
  --topic orders --reset-offsets --to-offset 0 --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing \
  --topic orders --reset-offsets --to-offset 2 --execute

# What the lesson shows in its picture.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group billing
