kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo default | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --compression-codec
for codec in none snappy lz4 zstd; do echo $codec | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --compression-codec $codec; done
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --compression-codec zip
echo property | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property compression.type=gzip
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 6
