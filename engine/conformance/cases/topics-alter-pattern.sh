kafka-topics.sh --bootstrap-server localhost:9092 --create --topic log-a --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic log-b --partitions 4
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic 'log-.*' --partitions 3
kafka-get-offsets.sh --bootstrap-server localhost:9092
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic log-a,log-b --partitions 5
kafka-get-offsets.sh --bootstrap-server localhost:9092
