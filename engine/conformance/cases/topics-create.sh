kafka-topics.sh --bootstrap-server localhost:9092 --create --topic plain
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic wide --partitions 12 --replication-factor 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic pair --partitions 2 --replication-factor 2
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic plain
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic wide
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic pair
