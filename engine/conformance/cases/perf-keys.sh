kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 7 --payload-monotonic --throughput -1 --key-distribution range --record-key-range 3
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 6 --record-size 4 --throughput -1 --key-distribution random --record-key-range 100
#% interleaved
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --from-beginning --max-messages 13 --formatter-property print.partition=true --formatter-property print.key=true
