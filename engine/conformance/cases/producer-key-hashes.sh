kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 12
printf '%s:v\n' '' a ab abc abcd abcde 注文 주문-1 😀 'two words' 42 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-beginning --max-messages 11 --formatter-property print.partition=true --formatter-property print.key=true
