kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
printf 'same:%s\n' 1 2 3 4 5 6 7 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=: --sync --command-property partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --from-beginning --max-messages 7 --formatter-property print.partition=true --formatter-property print.key=true
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic wide --partitions 14
seq 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic wide --command-property partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic wide
