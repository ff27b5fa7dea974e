kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
seq 10 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-offset 99 --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --shift-by -2 --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --shift-by 1 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --shift-by 50 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --shift-by -50 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-offset -1 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group new --topic t --shift-by 1 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group new --topic t --to-current --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
