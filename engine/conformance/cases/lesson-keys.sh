# The script keys of site/lessons/en/02-keys.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:created
order-2:created
order-4:created
EOF
echo order-1:paid | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:shipped
order-2:paid
EOF
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --from-beginning --max-messages 6 \
  --formatter-property print.partition=true --formatter-property print.key=true
