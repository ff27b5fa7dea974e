kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
printf 'order-1:a\norder-1:b\norder-2:c\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --sync
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time -1
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time -2
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time latest
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time 0
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time 4102444800000
