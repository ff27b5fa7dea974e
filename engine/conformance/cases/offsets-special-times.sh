kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
echo order-1:a | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
echo order-1:b | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time max-timestamp
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time -3
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest-local
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time latest-tiered
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time -6
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --partitions 0 --time -7
