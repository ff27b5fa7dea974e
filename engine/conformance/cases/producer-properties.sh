kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo unknown | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property colour=blue
echo unknown reader | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property colour=blue
echo misplaced | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property acks=7
echo k:misplaced | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property parse.key=true --command-property key.separator=:
echo idempotent | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property enable.idempotence=true --command-property acks=all --command-property client.id=till
echo serializer | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property value.serializer=org.apache.kafka.common.serialization.IntegerSerializer
echo no value | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property colour --reader-property parse.key
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --timeout-ms 4000 --formatter-property print.key=true
