# The script new-group of site/lessons/en/04-groups.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
seq -f 'order-%g:created' 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --max-messages 5 >/dev/null
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:paid
order-2:paid
order-1:shipped
EOF
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group billing
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --timeout-ms 10000 2>/dev/null | wc -l
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --from-beginning --timeout-ms 10000 2>/dev/null | wc -l
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group analytics --from-beginning --timeout-ms 10000 2>/dev/null | wc -l

# What the lesson shows in its picture.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group email
