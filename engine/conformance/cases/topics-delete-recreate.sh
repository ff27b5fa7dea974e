kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 1
seq 3 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --from-beginning --max-messages 3
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
