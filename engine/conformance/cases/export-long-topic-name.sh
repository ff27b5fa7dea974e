kafka-topics.sh --bootstrap-server localhost:9092 --create --topic customer-order-events-archive-v2
seq 5 | kcat -b localhost:9092 -P -t customer-order-events-archive-v2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group c01-audit --topic customer-order-events-archive-v2 --to-offset 3 --export --dry-run | tee plan.csv
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group c01-audit --from-file plan.csv --execute
