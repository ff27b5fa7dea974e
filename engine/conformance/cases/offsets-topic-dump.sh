B="--bootstrap-server localhost:9092"
dump() { kafka-dump-log.sh --files /var/lib/kafka/1/__consumer_offsets-3/00000000000000000000.log "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
seq 5 | kcat -b localhost:9092 -P -t t
kafka-consumer-groups.sh $B --group g --topic t --reset-offsets --to-offset 1 --execute
kafka-consumer-groups.sh $B --group g --topic t --reset-offsets --to-offset 4 --execute
kafka-consumer-groups.sh $B --delete --group g
dump
dump --offsets-decoder
