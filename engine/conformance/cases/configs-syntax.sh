kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config retention.ms
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config cleanup.policy=compact,delete
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config 'a b=1'
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config retention.ms=1 --add-config segment.ms=2
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config 'retention.ms = 5, segment.ms=6'
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config retention.ms=7 --delete-config retention.ms
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --delete-config colour
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config cleanup.policy=
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe
