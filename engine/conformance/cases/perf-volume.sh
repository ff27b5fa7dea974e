kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 20000 --record-size 100 --throughput -1 --reporting-interval 600000
total=0; for n in $(kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t | cut -d: -f3); do total=$((total + n)); done; echo $total
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic t --num-records 2 --record-size 2000000 --throughput -1
kafka-producer-perf-test.sh --bootstrap-server localhost:9092 --topic fresh --num-records 1 --record-size 1 --throughput -1
