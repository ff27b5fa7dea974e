kafka-topics.sh --bootstrap-server localhost:9092 --create --topic jobs --replica-assignment 1:2:3 --config min.insync.replicas=3
docker stop kafka-3; sleep 20
echo one | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic jobs --command-property acks=all --command-property delivery.timeout.ms=6000 --command-property request.timeout.ms=2000
echo "end=[$(kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic jobs)]"
