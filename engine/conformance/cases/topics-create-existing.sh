kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 5 --if-not-exists
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic fresh --if-not-exists
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic orders
