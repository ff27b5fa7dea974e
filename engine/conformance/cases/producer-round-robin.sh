kafka-topics.sh --bootstrap-server localhost:9092 --create --topic first_topic --partitions 6
seq 8 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic first_topic --command-property partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic first_topic --from-beginning --max-messages 8 --formatter-property print.partition=true
