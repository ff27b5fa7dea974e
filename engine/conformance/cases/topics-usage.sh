kafka-topics.sh --bootstrap-server localhost:9092
kafka-topics.sh --bootstrap-server localhost:9092 --create --list
kafka-topics.sh --bootstrap-server localhost:9092 --create
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t
kafka-topics.sh --bootstrap-server localhost:9092 --alter --partitions 3
kafka-topics.sh --bootstrap-server localhost:9092 --delete
kafka-topics.sh --list
kafka-topics.sh --list --bootstrap-server
kafka-topics.sh --zookeeper localhost:2181 --list
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a --topic b
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1 --partitions 2
kafka-topics.sh --version
