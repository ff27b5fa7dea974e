kafka-topics.sh --bootstrap-server localhost:9092 --create --topic jobs
timeout 20 kcat -b localhost:9092 -G crew -e -X partition.assignment.strategy=range,cooperative-sticky jobs
echo "status=[$?]"
