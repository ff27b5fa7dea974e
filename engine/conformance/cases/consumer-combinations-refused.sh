kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --include t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --offset 0
kafka-console-consumer.sh --bootstrap-server localhost:9092 --include t --partition 0
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --group g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --command-property group.id=g
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 0 --from-beginning
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset -1
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset beginning
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group a --command-property group.id=b
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-beginning --command-property auto.offset.reset=latest
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --formatter kafka.tools.DefaultMessageFormatter
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --command-config missing.properties
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --formatter-config missing.properties
