kafka-configs.sh --bootstrap-server localhost:9092 --topic t
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe --alter
kafka-configs.sh --topic t --describe
kafka-configs.sh --zookeeper localhost:2181 --topic t --describe
kafka-configs.sh --bootstrap-server localhost:9092 --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topic --entity-name t --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --alter --add-config retention.ms=1
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe --add-config retention.ms=1
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --entity-type topics --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-default --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name a --entity-name b --describe
kafka-configs.sh --version
