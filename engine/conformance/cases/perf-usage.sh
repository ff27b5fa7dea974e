kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --num-records 1 --record-size 1 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --record-size 1 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --payload-monotonic --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records many --record-size 1 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 0 --record-size 1 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 0 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 1 --record-size 1 --throughput -1 --threads 2
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic
kafka-producer-perf-test.sh --topic t --num-records 1 --record-size 1 --throughput -1
