#% timer broker.session.timeout.ms=20000
B="--bootstrap-server localhost:9092"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
stored() { kcat -b localhost:9092 -C -t t -e -q 2>/dev/null | xargs; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
echo one | kcat -b localhost:9092 -P -t t
sim broker kill 3; killed=$(date +%s)
# acks=1 is answered at once, but the high watermark waits for the dead follower.
echo two | kcat -b localhost:9092 -P -t t -X acks=1 2>/dev/null; (($(date +%s) - killed < 10)) && echo at once
stored
echo three | put --sync --request-timeout-ms 40000 2>err; echo "exit $?"; (($(date +%s) - killed >= 17)) && echo after the fencing
stored
#% chosen-placement
show
