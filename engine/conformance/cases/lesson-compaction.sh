# The script compaction of site/lessons/en/08-retention.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic status \
  --partitions 1 --config cleanup.policy=compact --config segment.ms=10000
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic status \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:created
order-2:created
order-1:paid
order-1:shipped
EOF
sleep 20
echo order-3:created | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic status \
  --reader-property parse.key=true --reader-property key.separator=:
sleep 25
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic status \
  --from-beginning --max-messages 3 \
  --formatter-property print.offset=true --formatter-property print.key=true
