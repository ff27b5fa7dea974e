kafka-topics.sh --bootstrap-server localhost:9092 --create --topic jobs --replica-assignment 3:1:2
docker stop kafka-3; sleep 20
#% chosen-placement
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic jobs
