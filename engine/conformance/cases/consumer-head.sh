kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 100000 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest 2>err | head -3
grep -v Processed err
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 100000 | tail -2
