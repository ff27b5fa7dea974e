B="--bootstrap-server localhost:9092"
kafka-topics.sh $B --create --topic old --replica-assignment 3:1
sim broker stop 3
kafka-topics.sh $B --create --topic placed --partitions 4 --replication-factor 3
#% chosen-placement
kafka-topics.sh $B --describe --topic placed | grep 'Partition: ' | sed 's/Leader: 2\tReplicas: 2,1,3\tIsr: 2,1/Leader: 1\tReplicas: 1,2,3\tIsr: 1,2/' | cut -f 4- | uniq -c
kafka-topics.sh $B --create --topic pairs --partitions 4 --replication-factor 2
kafka-topics.sh $B --alter --topic pairs --partitions 6
#% chosen-placement
kafka-topics.sh $B --describe --topic pairs | grep -cE 'Replicas: (1,2|2,1)\s'
kafka-topics.sh $B --create --topic wide --replication-factor 4
kafka-topics.sh $B --create --topic dead --replica-assignment 3
kafka-topics.sh $B --create --topic t --replica-assignment 3:2:1
kafka-topics.sh $B --alter --topic t --partitions 2 --replica-assignment 3:2:1,3:1:2
#% chosen-placement
kafka-topics.sh $B --describe --topic t
kafka-topics.sh $B --delete --topic old
ls /var/lib/kafka/3 | grep -E '^(old|t)-'
sim broker start 3; sleep 5
#% chosen-placement
kafka-topics.sh $B --describe --topic t
ls /var/lib/kafka/3 | grep -E '^(old-0$|t-)'
