#% timer broker.session.timeout.ms=25000
B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
sim broker freeze 3
# Each attempt is appended, and times out while it waits for the follower.
echo again | put --sync --command-property enable.idempotence=false 2>again.err
grep -c 'Got error produce response' again.err
echo once | put --sync --command-property retries=0 2>once.err
grep -c 'Got error produce response' once.err
sim broker thaw 3; sleep 4
kcat -b localhost:9092 -C -t t -e -q
