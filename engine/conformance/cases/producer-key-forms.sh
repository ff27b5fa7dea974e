kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'k\tv\n\tempty key\nempty value\t\nk\ta\tb\n k \t v \n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true
printf 'a::b::c\n注文::作成\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=TRUE --reader-property key.separator=::
printf 'a|b.c\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property 'key.separator=|'
printf 'a=b\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator==
printf 'a:b\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property key.separator=:
printf 'a:b\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=yes --reader-property key.separator=:
printf 'a\\tb\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property 'key.separator=\t'
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 12 --formatter-property print.key=true --formatter-property 'key.separator= => '
