kafka-topics.sh --bootstrap-server localhost:9092 --describe
for t in orders payments shipments audit user-events z Aa BB; do kafka-topics.sh --bootstrap-server localhost:9092 --create --topic $t; done
kafka-topics.sh --bootstrap-server localhost:9092 --describe
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic 'orders|z|audit'
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic '"orders, payments"'
