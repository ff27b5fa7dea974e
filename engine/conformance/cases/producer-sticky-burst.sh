kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 24
# A batch holds 148 values of 100 bytes, just short of batch.size, so a draw takes two batches.
printf '%0100d\n' $(seq 600) >values
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --timeout 60000 <values
# A batch that takes over 63 ms to fill has longer timestamps and may hold 147, so a draw is 294 to 296.
for n in $(kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t | cut -d: -f3); do ((n % 292 <= 16)) && echo whole draws, or the rest || echo $n; done | uniq -c
