kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --topic t --to-earliest --execute --group order-svc --group analytics --group billing --group audit --group Z >/dev/null
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group audit
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group audit
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --group Z --group nobody
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --delete --all-groups
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
