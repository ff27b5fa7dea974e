kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 2 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
echo client.id=reader >c.properties
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --property print.key=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --consumer-property client.id=reader
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --consumer.config c.properties
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-beginning --max-messages 1 --property print.key=true --consumer-property fetch.min.bytes=1 --consumer.config c.properties
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --property print.key=true --formatter-property print.offset=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --consumer-property client.id=a --command-property client.id=a
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --consumer.config c.properties --command-config c.properties
