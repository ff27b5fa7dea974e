for t in orders log-a log-b keep; do kafka-topics.sh --bootstrap-server localhost:9092 --create --topic $t; done
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders --if-exists
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic 'log-.*'
kafka-topics.sh --bootstrap-server localhost:9092 --list
