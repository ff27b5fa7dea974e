B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=2
{ n=0; until [ -e enough ]; do echo $((++n)); echo $n >>sent; sleep 0.5; done; } | put --timeout 0 --command-property retries=1000 2>err &
sleep 4
for id in 1 2 3; do sim broker stop $id; sim broker start $id; sleep 5; done
touch enough; wait
grep -c ERROR err
kcat -b localhost:9092 -C -t t -e -q >stored; [ "$(cat sent)" = "$(cat stored)" ] && echo each once and in order
#% chosen-placement
show
