# The group's name widens the table even though it has no row.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group a-group-with-a-long-name --all-topics --to-earliest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group a-group-with-a-long-name --all-topics --to-latest --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
