kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config max.message.bytes=100
printf '%0100d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --delete-config max.message.bytes
printf '%0100d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
