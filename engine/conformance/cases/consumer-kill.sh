kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning >out 2>err &
until grep -qs 3 out; do sleep 1; done
kill $!; wait $!
cat out err
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
