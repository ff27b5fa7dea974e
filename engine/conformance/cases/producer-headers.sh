kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'h1:v1,h2:v2\tk\tv\nh:\t\t\nh:a:b,h:c\tk\tv\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true --reader-property parse.key=true
printf 'trace:1\tvalue only\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.headers=true
echo 'a=1;b=2#k:v' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --reader-property parse.headers=true --reader-property 'headers.delimiter=#' --reader-property 'headers.separator=;' --reader-property headers.key.separator==
echo bare | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 6 --formatter-property print.headers=true --formatter-property print.key=true
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 1 --formatter-property print.headers=true --formatter-property 'headers.separator= & '
