kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo 'no delimiter' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true
printf 'h\tv\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property headers.delimiter=,
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property headers.delimiter=:
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property headers.separator=:
printf 'no delimiter\nh,g:1\tv\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true --reader-property ignore.error=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 2 --formatter-property print.headers=true
