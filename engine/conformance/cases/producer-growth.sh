kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2
seq 6 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 7
seq 6 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --from-beginning --max-messages 12 --formatter-property print.partition=true --formatter-property print.offset=true --formatter-property print.key=true
