kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo one | kcat -b localhost:9092 -P -t t
# The first read of a cluster makes __consumer_offsets, which takes its own time.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group first --from-beginning --max-messages 1 2>/dev/null
# A classic group waits three seconds for more members. The new protocol assigns at the first heartbeat.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group classic --from-beginning --max-messages 1 --timeout-ms 2800 2>/dev/null
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group new --from-beginning --max-messages 1 --timeout-ms 2800 --command-property group.protocol=consumer 2>/dev/null
