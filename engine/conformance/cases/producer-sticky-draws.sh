kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 12
# Ten-byte values, one to a batch: each draw takes 211 records, so only the last leaves a remainder.
seq 1000000001 1000000640 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --sync --timeout 0
for n in $(kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t | cut -d: -f3); do echo $((n % 211)); done | sort -n | uniq -c
