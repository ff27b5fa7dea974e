kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --members
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --verbose
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --offsets
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --timeout 5000
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --topic t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --all-groups
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups --type
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list --command-config missing.properties
kafka-consumer-groups.sh --validate-regex 'orders-.*'
kafka-consumer-groups.sh --validate-regex '[a'
