kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config message.timestamp.type=LogAppendTime
echo a | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --formatter-property print.timestamp=true
