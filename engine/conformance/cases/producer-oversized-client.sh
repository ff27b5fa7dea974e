kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'before\n%01100000d\nafter\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
printf 'before\n%01100000d\nafter\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --sync
printf 'key:%0100d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --command-property max.request.size=150
printf '%020000d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --max-memory-bytes 17000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 3
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
