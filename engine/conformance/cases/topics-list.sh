kafka-topics.sh --bootstrap-server localhost:9092 --list
for t in orders Zebra payments a-1 10 9; do kafka-topics.sh --bootstrap-server localhost:9092 --create --topic $t; done
kafka-topics.sh --bootstrap-server localhost:9092 --list
kafka-topics.sh --bootstrap-server localhost:9092 --list --topic 'o.*'
kafka-topics.sh --bootstrap-server localhost:9092 --list --topic 'orders,payments'
kafka-topics.sh --bootstrap-server localhost:9092 --list --topic order
kafka-topics.sh --bootstrap-server localhost:9092 --list --topic '['
