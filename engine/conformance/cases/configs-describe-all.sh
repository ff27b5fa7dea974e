kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms=60000 --config min.insync.replicas=2
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name t --describe --all
