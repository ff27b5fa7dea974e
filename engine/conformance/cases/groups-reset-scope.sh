kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 12
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic payments --partitions 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders:11,0,3 --topic payments --to-earliest --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --all-topics --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders:x --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic payments:7 --to-latest --dry-run --timeout 3000
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic nothing --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic payments --all-topics --to-latest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --all-groups --topic payments:1 --to-latest --execute
