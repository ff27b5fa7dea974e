B="--bootstrap-server localhost:9092"
perf() { kafka-consumer-perf-test.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
kafka-producer-perf-test.sh $B --topic t --num-records 400 --record-size 1000 --throughput -1 | tail -n 1 | grep -o '^[0-9]* records sent'
perf --num-records 400 --group g --timeout 30000
kafka-consumer-groups.sh $B --describe --group g
perf --messages 400 --group h --hide-header --timeout 30000
perf --num-records 1000 --group i
perf
kafka-consumer-perf-test.sh $B --num-records 1
kafka-consumer-perf-test.sh --topic t --num-records 1
perf --num-records 1 --messages 1
perf --num-records 1 --include 't.*'
