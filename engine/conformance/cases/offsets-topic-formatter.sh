B="--bootstrap-server localhost:9092"
commits() { kafka-console-consumer.sh $B --topic __consumer_offsets --formatter org.apache.kafka.tools.consumer.OffsetsMessageFormatter "$@" 2>/dev/null; echo; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
seq 5 | kcat -b localhost:9092 -P -t t
kafka-consumer-groups.sh $B --group g --topic t --reset-offsets --to-offset 1 --execute
kafka-get-offsets.sh $B --topic __consumer_offsets | grep -v ':0$'
sim consume --topic t --group g --commit after --count 2
kafka-console-consumer.sh $B --topic t --group g --max-messages 1 --command-property auto.commit.interval.ms=600000
commits --partition 3 --offset earliest --max-messages 1
kafka-consumer-groups.sh $B --delete --group g
kafka-get-offsets.sh $B --topic __consumer_offsets | grep -v ':0$'
commits --from-beginning --timeout-ms 10000
