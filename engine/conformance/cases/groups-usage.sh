kafka-consumer-groups.sh --bootstrap-server localhost:9092
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --describe
kafka-consumer-groups.sh --list
kafka-consumer-groups.sh --zookeeper localhost:2181 --list
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --members --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --state stable
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --all-groups
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --topic t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group g --topic t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g --timeout soon
kafka-consumer-groups.sh --version
