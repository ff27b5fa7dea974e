for t in log-a log-b catalog; do kafka-topics.sh --bootstrap-server localhost:9092 --create --topic $t; echo from $t | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic $t; done
kafka-console-consumer.sh --bootstrap-server localhost:9092 --include 'log-.*' --group g --from-beginning --max-messages 2 | sort
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --include 'log-a|catalog' --from-beginning --max-messages 2 | sort
kafka-console-consumer.sh --bootstrap-server localhost:9092 --include 'log-a,catalog' --from-beginning --timeout-ms 8000 | sort
