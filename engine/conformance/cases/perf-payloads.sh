kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 3 --payload-monotonic --throughput -1
printf 'red\ngreen\nblue\n' >colours
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 6 --payload-file colours --throughput -1 | sed 's|from: .*/|from: |'
printf 'a;b;c;d' >letters
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 4 --payload-file letters --payload-delimiter ';' --throughput -1 | sed 's|from: .*/|from: |'
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 13
