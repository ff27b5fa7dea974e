B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t --request-timeout-ms 10000 "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
sim net drop-ack
echo idempotent | put
sim net drop-ack --count 2
echo plain | put --command-property enable.idempotence=false
sim net drop-ack
echo acks-1 | put --command-property acks=1
sim net drop-ack
echo no-retries | put --command-property retries=0
sim net drop-ack --count 4
echo gives-up | put
kafka-dump-log.sh --files /var/lib/kafka/1/t-0/00000000000000000000.log --print-data-log | grep '^|'
