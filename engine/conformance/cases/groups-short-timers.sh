#% timer group.initial.rebalance.delay.ms=0
#% timer group.min.session.timeout.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
# With the default timers, this session timeout is refused.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --max-messages 3 --command-property session.timeout.ms=5000
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
