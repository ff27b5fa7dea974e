kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 5 --record-size 12 --throughput -1
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset earliest --max-messages 5 --formatter-property print.key=true
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 2 --record-size 12 --throughput 100 --random-seed 7
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 5 --max-messages 2
