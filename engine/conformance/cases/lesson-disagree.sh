# The script disagree of site/lessons/en/09-on-call.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
seq -f 'order-%g:created' 3 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
echo order-3:paid | kcat -P -b localhost:9092 -t orders -K:
printf 'order-4:paid\norder-5:paid\n' > payments.txt
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --from-beginning --max-messages 4 \
  --formatter-property print.partition=true --formatter-property print.key=true | grep order-3
kcat -P -b localhost:9092 -t orders -K: -X partitioner=murmur2_random -l payments.txt

# What the lesson shows in its picture.
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
