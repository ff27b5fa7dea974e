kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 0
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions -1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions many
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3000000000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replication-factor 4
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replication-factor 0
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replication-factor -1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replication-factor 40000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replication-factor 1.5
kafka-topics.sh --bootstrap-server localhost:9092 --list
