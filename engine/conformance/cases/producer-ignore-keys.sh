kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 10 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=: --command-property partitioner.ignore.keys=true
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t | cut -d: -f3 | sort -n
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-beginning --max-messages 10 --formatter-property print.key=true --formatter-property print.offset=true
