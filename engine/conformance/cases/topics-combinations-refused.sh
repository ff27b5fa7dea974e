kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --partitions 2 --config retention.ms=1
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --partitions 2 --replication-factor 2
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --partitions 2 --if-not-exists
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --delete-config retention.ms
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --if-exists
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --exclude-internal
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1 --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --list --partitions 2
kafka-topics.sh --bootstrap-server localhost:9092 --list --config a=b
kafka-topics.sh --bootstrap-server localhost:9092 --list --under-replicated-partitions
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic t --topics-with-overrides
kafka-topics.sh --bootstrap-server localhost:9092 --describe --if-exists
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topics-with-overrides --unavailable-partitions
kafka-topics.sh --bootstrap-server localhost:9092 --describe --replica-assignment 1
