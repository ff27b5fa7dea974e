kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config min.insync.replicas=2
echo all | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
echo one | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property acks=1
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
