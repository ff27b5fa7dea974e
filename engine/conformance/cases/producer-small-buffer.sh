B="--bootstrap-server localhost:9092"
kafka-topics.sh $B --create --topic t
# A batch is allocated whole, so the buffer must hold at least one.
echo one | kafka-console-producer.sh $B --topic t --max-memory-bytes 1000
seq 500 | kafka-console-producer.sh $B --topic t --max-memory-bytes 1000 --batch-size 500
kafka-get-offsets.sh $B --topic t
