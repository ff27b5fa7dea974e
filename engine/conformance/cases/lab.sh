# Create a topic with three partitions.
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3

# Send keyed events. One key always lands in one partition, in the order sent.
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:created
order-2:created
order-3:created
order-1:paid
order-4:created
order-2:paid
order-1:shipped
order-5:created
EOF

# Read them as the group order-svc. Reading removes nothing.
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group order-svc --from-beginning --max-messages 8 \
  --formatter-property print.key=true --formatter-property print.partition=true

# The group's whole memory is one integer for each partition.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group order-svc

# A second group has offsets of its own. This one stops after three records.
#% partial-read
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group analytics --from-beginning --max-messages 3

# Its lag is the end of each log minus its committed offset.
#% partial-commit
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group analytics

# Grow the topic to six partitions. No record moves.
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 6

# Send the same keys again. Three of the five now land somewhere else.
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: <<EOF
order-1:delivered
order-2:shipped
order-3:paid
order-4:paid
order-5:paid
EOF

# Count what each partition holds.
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders

# One order now lies in two partitions, and nothing says which is read first.
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --from-beginning --max-messages 13 \
  --formatter-property print.key=true --formatter-property print.partition=true | grep order-1

# There is no way back: a topic cannot shrink.
! kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 3
