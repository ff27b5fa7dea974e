kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2
id=$(kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic orders | head -1 | cut -f2 | cut -d' ' -f2)
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic-id="$id"
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic orders
