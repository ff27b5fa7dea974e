# The script grow of site/lessons/en/06-growth.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
seq -f 'order-%g:created' 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
kafka-topics.sh --bootstrap-server localhost:9092 --alter \
  --topic orders --partitions 6
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
seq -f 'order-%g:paid' 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --from-beginning --max-messages 10 \
  --formatter-property print.partition=true --formatter-property print.key=true | grep order-1
! kafka-topics.sh --bootstrap-server localhost:9092 --alter \
  --topic orders --partitions 3
