kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 20 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
# Which partition is drawn is random; that one takes all is not.
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t | cut -d: -f3 | sort -n
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic slow --partitions 3
seq 100 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic slow --sync --timeout 0
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic slow | cut -d: -f3 | sort -n
