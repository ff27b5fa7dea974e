kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo acks=1 >p.properties
echo a:1 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --property parse.key=true --property key.separator=:
echo b | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --producer-property acks=all
echo c | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --producer.config p.properties
echo d | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --max-partition-memory-bytes 100
echo e:5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --producer.config p.properties --max-partition-memory-bytes 100 --producer-property acks=1 --property parse.key=true --property key.separator=:
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --property parse.key=true --reader-property key.separator=:
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --producer-property acks=1 --command-property acks=1
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --producer.config p.properties --command-config p.properties
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 5 --formatter-property print.key=true
