kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf '# tuning\nretention.ms=1000\ncleanup.policy=compact,delete\n' >t.properties
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config-file t.properties
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config-file t.properties --add-config segment.ms=1
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config-file missing.properties
