kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo bootstrap.servers=localhost:9092 >p.properties
kafka-producer-perf-test.sh --topic t --num-records 10 --record-size 10 --throughput -1 --producer-props bootstrap.servers=localhost:9092 acks=1
kafka-producer-perf-test.sh --topic t --num-records 10 --record-size 10 --throughput -1 --command-property bootstrap.servers=localhost:9092 linger.ms=0
kafka-producer-perf-test.sh --topic t --num-records 10 --record-size 10 --throughput -1 --producer.config p.properties
kafka-producer-perf-test.sh --topic t --num-records 10 --record-size 10 --throughput -1 --command-config p.properties
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 10 --record-size 10 --throughput -1 --warmup-records 4
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num 10 --record-size=10 --throughput 50.5 --reporting-interval 60000
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
