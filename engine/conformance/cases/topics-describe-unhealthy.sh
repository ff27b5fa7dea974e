B="--bootstrap-server localhost:9092"
kafka-topics.sh $B --create --topic one --replica-assignment 3,1
kafka-topics.sh $B --create --topic two --replica-assignment 1:2,3:1 --config min.insync.replicas=2
kafka-topics.sh $B --create --topic spare --replica-assignment 1:2:3
kafka-topics.sh $B --create --topic three --replica-assignment 3:2:1 --config min.insync.replicas=3
#% chosen-placement
kafka-topics.sh $B --describe --at-min-isr-partitions
sim broker stop 3
#% chosen-placement
kafka-topics.sh $B --describe
#% chosen-placement
kafka-topics.sh $B --describe --under-replicated-partitions
#% chosen-placement
kafka-topics.sh $B --describe --under-min-isr-partitions
#% chosen-placement
kafka-topics.sh $B --describe --at-min-isr-partitions
#% chosen-placement
kafka-topics.sh $B --describe --unavailable-partitions
#% chosen-placement
kcat -b localhost:9092 -L -t one
#% chosen-placement
kcat -b localhost:9092 -L -t two
#% chosen-placement
kcat -b localhost:9092 -L -t one -J | sed 's/.*"brokers"/"brokers"/'; echo
