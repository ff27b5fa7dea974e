kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'one\n\n  spaced  \nno newline' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
printf 'crlf\r\nlone\rreturn\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
printf '' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 7 --formatter-property print.offset=true --formatter-property print.key=true
