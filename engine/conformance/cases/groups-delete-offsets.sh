kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a-topic-with-a-rather-long-name --partitions 11
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --topic a-topic-with-a-rather-long-name --to-earliest --execute >/dev/null
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic orders:2,0
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic a-topic-with-a-rather-long-name
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic nothing
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic orders:9
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete-offsets --group g --topic orders --topic nothing
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
