kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name t --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name t --alter --add-config retention.ms=60000,segment.bytes=1048576,max.message.bytes=500
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name t --describe
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config 'cleanup.policy=[compact,delete]' --delete-config retention.ms,segment.bytes
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic t
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --delete-config retention.ms
