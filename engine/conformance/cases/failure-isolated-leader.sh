B="--bootstrap-server localhost:9093"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
log() { kafka-dump-log.sh --files /var/lib/kafka/$1/t-0/00000000000000000000.log --print-data-log | grep '^|' | sed 's/ CreateTime.* payload:/ payload:/'; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=2
echo kept | kcat -b localhost:9092 -P -t t
sim broker isolate 1; sleep 14
#% chosen-placement
show
# Broker 1 hears of nothing, and still takes itself for the leader.
#% chosen-placement
kcat -b localhost:9092 -L -t t | grep 'partition 0'
echo lost | kcat -b localhost:9092 -P -t t -X acks=1
echo unanswered | kcat -b localhost:9092 -P -t t -X request.timeout.ms=2000 -X retries=0
echo next | kcat -b localhost:9093 -P -t t
log 1
sim broker reconnect 1; sleep 15
#% chosen-placement
show
log 1
