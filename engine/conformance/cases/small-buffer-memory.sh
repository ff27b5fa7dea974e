kafka-topics.sh --bootstrap-server localhost:9092 --create --topic c22-t
echo hello | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic c22-t --max-memory-bytes 1024; echo "status $?"
echo again | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic c22-t --max-memory-bytes 1024 --batch-size 512; echo "status $?"
kcat -b localhost:9092 -C -t c22-t -e -q
