kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo a | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --sync --timeout 0 --batch-size 0 --request-required-acks 1
echo b | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --max-block-ms 20000 --max-memory-bytes 1000000 --message-send-max-retries 5 --metadata-expiry-ms 1000 --request-timeout-ms 5000 --retry-backoff-ms 50 --socket-buffer-size 65536 --line-reader org.apache.kafka.tools.LineMessageReader
echo c | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --request-required-acks 0
echo d | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --message-send-max-retries 0
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --request-required-acks 2
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --timeout -1
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 4
