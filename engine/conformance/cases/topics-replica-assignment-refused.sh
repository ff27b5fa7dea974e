kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1:1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1:2,3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 0
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1:4
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment one
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1 --replication-factor 1
