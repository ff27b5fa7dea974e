kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic nothing
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --partitions 5
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --partitions x
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time yesterday
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --topic-partitions t:0
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic '['
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --command-config missing.properties
kafka-get-offsets.sh --topic t
kafka-get-offsets.sh --broker-list localhost:9092 --topic t
kafka-get-offsets.sh --version
