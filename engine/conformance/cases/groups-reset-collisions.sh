kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic z --partitions 1
# z-0 and orders-2 share a hash bucket, so the coordinator's order of topics shows.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --topic z --to-earliest --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --all-topics --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --all-topics --shift-by 0 --dry-run
