kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --topic t --to-earliest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --to-earliest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-earliest --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-offset 1 --shift-by 1 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-earliest --dry-run --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-offset first --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --shift-by
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --all-groups --topic t --to-earliest --dry-run
