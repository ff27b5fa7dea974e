kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config cleanup.policy=compact
echo keyless | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
echo keyless | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --sync
echo k:v | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
