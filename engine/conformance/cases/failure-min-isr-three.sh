B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
ends() { kafka-get-offsets.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=3
echo one | kcat -b localhost:9092 -P -t t
sim broker stop 3
#% chosen-placement
show
echo refused | put --request-timeout-ms 10000
echo refused | put --request-timeout-ms 10000 --sync --command-property retries=0
echo refused | kcat -b localhost:9092 -P -t t -X retries=1
echo hidden | put --sync --request-timeout-ms 10000 --command-property acks=1
echo hidden too | put --command-property acks=0
ends
sim broker start 3; sleep 5
#% chosen-placement
show
ends
