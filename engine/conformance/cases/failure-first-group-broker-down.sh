B="--bootstrap-server localhost:9092"
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
seq 3 | kcat -b localhost:9092 -P -t t
sim broker stop 3
kafka-console-consumer.sh $B --topic t --group g --from-beginning --max-messages 3 --timeout-ms 20000
kafka-topics.sh $B --describe --topic __consumer_offsets --under-replicated-partitions | wc -l
