B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1 --config segment.bytes=1048576
kafka-producer-perf-test.sh $B --topic t --num-records 5 --record-size 400000 --throughput -1 | tail -n 1 | grep -o '^[0-9]* records sent'
sleep 2
ls /var/lib/kafka/1/t-0
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/00000000000000000002.log,/var/lib/kafka/1/t-0/00000000000000000004.log
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/00000000000000000002.index
echo '{"version":1,"partitions":[{"topic":"t","partition":0,"offset":1}]}' >cut.json
kafka-delete-records.sh $B --offset-json-file cut.json
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/00000000000000000000.log
cat /var/lib/kafka/1/t-0/leader-epoch-checkpoint
