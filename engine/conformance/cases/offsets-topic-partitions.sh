kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a --partitions 4
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic b --partitions 12
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions a:1,b:9-
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions a:1-3,b:-2
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions :0
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions 'a,[bc]:11'
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions a:9
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions a:x
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic-partitions a:1:2
