kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 1
seq 1 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-topics.sh --bootstrap-server localhost:9092 --list
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --max-messages 1
kafka-topics.sh --bootstrap-server localhost:9092 --list
kafka-topics.sh --bootstrap-server localhost:9092 --list --exclude-internal
kafka-topics.sh --bootstrap-server localhost:9092 --describe --exclude-internal
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic __consumer_offsets | head -3
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic __consumer_offsets | wc -l
kafka-get-offsets.sh --bootstrap-server localhost:9092 --exclude-internal-topics
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic __consumer_offsets
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic __consumer_offsets
