kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'a:1\nno separator\nb:2\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
printf 'c:3\n\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
printf 'd:4\nno separator\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --reader-property ignore.error=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --timeout-ms 4000 --formatter-property print.key=true
