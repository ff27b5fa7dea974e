kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group nobody
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group nobody --members
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group nobody --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group nobody
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --all-groups
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group nobody --topic t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group nobody --all-topics --to-earliest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --all-groups --topic t --to-earliest --dry-run
