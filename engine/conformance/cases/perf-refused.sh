kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --command-property acks
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --command-property acks=2
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --command-property acks=1 --producer-props acks=1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --warmup-records 1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --key-distribution range
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --key-distribution zipf
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --record-key-range 3
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --reporting-interval 0
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --payload-file missing --throughput -1 >/dev/null
