kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
seq 10 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 1 --offset 2 --max-messages 2 --formatter-property print.offset=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --from-beginning --max-messages 1 --formatter-property print.offset=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset EARLIEST --max-messages 1
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset latest --timeout-ms 1500
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --timeout-ms 1500
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 99 --timeout-ms 1500
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
