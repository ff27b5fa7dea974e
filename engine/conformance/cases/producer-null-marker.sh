kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'k:NULL\nNULL:v\nk:\nk:NULLS\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --reader-property null.marker=NULL
printf 'h:NULL\tv\nNULL\tNULL\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true --reader-property null.marker=NULL
printf 'k:\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --reader-property null.marker=
printf 'NULL:v\tv\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true --reader-property null.marker=NULL
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --reader-property null.marker=:
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property null.marker=,
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 7 --formatter-property print.headers=true --formatter-property print.key=true --formatter-property 'null.literal=<nil>'
