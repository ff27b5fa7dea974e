kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 12
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders-eu --partitions 2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic audit --partitions 1
seq 20 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic 'orders-.*|audit'
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders --partitions 10,2,40
kafka-get-offsets.sh --bootstrap-server localhost:9092 --partitions 1
