B="--bootstrap-server localhost:9094"
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
echo one | kcat -b localhost:9092 -P -t t
sim broker stop 3
printf 'default.api.timeout.ms=3000\nrequest.timeout.ms=2000\n' >short.properties
kafka-topics.sh $B --list --command-config short.properties
echo two | kafka-console-producer.sh $B --topic t --max-block-ms 3000
kafka-console-consumer.sh $B --topic t --group g --from-beginning --timeout-ms 3000
kafka-consumer-groups.sh $B --list --timeout 3000 2>err
kafka-get-offsets.sh $B --topic t --command-config short.properties 2>err
kafka-topics.sh --bootstrap-server localhost:9094,localhost:9092 --list 2>/dev/null
kafka-topics.sh --bootstrap-server kafka:29092 --list 2>/dev/null
