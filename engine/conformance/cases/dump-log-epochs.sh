B="--bootstrap-server localhost:9094"
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
echo first | put
sim broker stop 1
echo second | put
sim broker stop 2
cat /var/lib/kafka/3/t-0/leader-epoch-checkpoint
sim broker start 1
sleep 5
kafka-leader-election.sh $B --election-type preferred --topic t --partition 0
echo third | put
kafka-dump-log.sh --files /var/lib/kafka/3/t-0/00000000000000000000.log
for id in 1 2 3; do echo "broker $id"; cat /var/lib/kafka/$id/t-0/leader-epoch-checkpoint; done
