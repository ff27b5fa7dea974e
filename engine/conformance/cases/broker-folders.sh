B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t "$@"; }
ls /var/lib/kafka/2
kafka-topics.sh $B --create --topic t --replica-assignment 1:2,3:1
sleep 1
ls /var/lib/kafka/1/t-0
ls /var/lib/kafka/2/t-0
ls /var/lib/kafka/2/t-1
cat /var/lib/kafka/1/t-0/leader-epoch-checkpoint
cat /var/lib/kafka/2/t-0/leader-epoch-checkpoint
printf 'a\nb\n' | kcat -b localhost:9092 -P -t t -p 0
sleep 8
ls /var/lib/kafka/2
ls /var/lib/kafka/2/t-0
cat /var/lib/kafka/2/meta.properties
#% chosen-placement
kafka-topics.sh $B --describe --topic t | head -n 1; cat /var/lib/kafka/2/t-0/partition.metadata
cat /var/lib/kafka/2/replication-offset-checkpoint
sim broker stop 2
ls -a /var/lib/kafka/2
ls /var/lib/kafka/2/t-0
for name in recovery-point log-start cleaner replication; do echo $name; cat /var/lib/kafka/2/$name-offset-checkpoint; done
cat /var/lib/kafka/2/nothing
