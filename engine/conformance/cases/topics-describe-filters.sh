kafka-topics.sh --bootstrap-server localhost:9092 --create --topic plain --partitions 2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic tuned --partitions 2 --replication-factor 3 --config retention.ms=60000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic strict --config min.insync.replicas=2
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topics-with-overrides
kafka-topics.sh --bootstrap-server localhost:9092 --describe --under-replicated-partitions
kafka-topics.sh --bootstrap-server localhost:9092 --describe --unavailable-partitions
kafka-topics.sh --bootstrap-server localhost:9092 --describe --at-min-isr-partitions
kafka-topics.sh --bootstrap-server localhost:9092 --describe --under-min-isr-partitions
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic plain --partition-size-limit-per-response 1
