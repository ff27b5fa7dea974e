B="--bootstrap-server localhost:9092"
kafka-topics.sh $B --create --topic t --replica-assignment 1
echo a | kcat -b localhost:9092 -P -t t
kafka-dump-log.sh
kafka-dump-log.sh --print-data-log
kafka-dump-log.sh --files /var/lib/kafka/2/t-0/00000000000000000000.log
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/partition.metadata
kafka-dump-log.sh --files /var/lib/kafka/1/t-0
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/00000000000000000000.log,/var/lib/kafka/1/t-0/00000000000000000000.log
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/00000000000000000000.log --offsets-decoder
kafka-dump-log.sh $B --files /var/lib/kafka/1/t-0/00000000000000000000.log
