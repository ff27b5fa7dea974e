kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
# No two names share a hash bucket: those come in the order in which the brokers answer.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --topic t --to-earliest --execute --group order-svc --group analytics --group billing --group a-group-with-a-really-long-name --group Z --group g4 --group g2 >/dev/null
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --type
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --state empty --type classic
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --state stable,PreparingRebalance
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --type consumer
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --state asleep
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --type modern
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --type share
