echo hello | kcat -b localhost:9092 -P -t fresh
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic fresh
kafkacat -b localhost:9092 -C -t fresh -e
