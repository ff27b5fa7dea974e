kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'abcd:12345678\nk:short\nwxyz:abcdefgh\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
s=org.apache.kafka.common.serialization
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --formatter-property print.key=true --key-deserializer $s.StringDeserializer --value-deserializer $s.StringDeserializer
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --formatter-property print.key=true --formatter-property key.deserializer=$s.IntegerDeserializer --formatter-property value.deserializer=$s.LongDeserializer
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --value-deserializer $s.DoubleDeserializer
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 3 --value-deserializer $s.LongDeserializer
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 3 --value-deserializer $s.LongDeserializer --skip-message-on-error
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --value-deserializer com.example.Mine
