kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3 --replication-factor 2
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 11
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic orders
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 11
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 0
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic nothing --partitions 2
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic nothing --partitions 2 --if-exists
