kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 2 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 2 --formatter org.apache.kafka.tools.consumer.DefaultMessageFormatter --isolation-level read_committed
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 2 --formatter org.apache.kafka.tools.consumer.NoOpMessageFormatter
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 2 --enable-systest-events
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 0
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages -1 --timeout-ms 4000
