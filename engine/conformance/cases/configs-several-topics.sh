kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --describe
for t in orders payments audit z; do kafka-topics.sh --bootstrap-server localhost:9092 --create --topic $t --config retention.ms=1000; done
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name nothing --describe
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name nothing --describe --all
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name nothing --alter --add-config retention.ms=1
kafka-configs.sh --bootstrap-server localhost:9092 --entity-type topics --entity-name 'my topic' --describe
