kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo old | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 3 >out 2>err &
until grep -qs old out; do sleep 1; done
printf 'new\nnewer\nunread\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
wait $!
cat out err
