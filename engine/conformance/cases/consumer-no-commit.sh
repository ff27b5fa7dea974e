kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 2 --command-property enable.auto.commit=false
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --max-messages 1 --command-property auto.offset.reset=earliest --command-property max.poll.records=1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
