B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3,3:1:2
# A broker cannot register again until its old session has run out.
began=$(date +%s); docker restart kafka-1; (($(date +%s) - began >= 7)) && echo waited for the session
sleep 5
#% chosen-placement
show
began=$(date +%s); docker kill kafka-3; docker start kafka-3; (($(date +%s) - began >= 6)) && echo waited for the session
sleep 5
#% chosen-placement
show
kafka-server-stop.sh --node-id=1
#% chosen-placement
show
