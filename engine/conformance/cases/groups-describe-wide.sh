kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a-topic-with-a-rather-long-name --partitions 12
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic b --partitions 2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
seq 20 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic a-topic-with-a-rather-long-name --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group a-group-with-a-rather-long-name --topic orders --topic b --topic a-topic-with-a-rather-long-name --to-earliest --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group a-group-with-a-rather-long-name
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group a-group-with-a-rather-long-name --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group a-group-with-a-rather-long-name --state
