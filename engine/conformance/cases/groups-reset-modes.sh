kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
seq 12 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-latest --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-earliest
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-earliest --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic orders --to-current --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --all-topics --to-offset 2 --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g --max-messages 6 | sort
