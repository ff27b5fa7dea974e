kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic fresh --timeout-ms 6000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic assigned --partition 0 --timeout-ms 3000
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic never --timeout-ms 3000 --command-property allow.auto.create.topics=false
kafka-topics.sh --bootstrap-server localhost:9092 --describe --exclude-internal
