B="--bootstrap-server localhost:9092"
kafka-log-dirs.sh $B --describe
kafka-topics.sh $B --create --topic t --replica-assignment 1:2,2:3
kafka-topics.sh $B --create --topic other --replica-assignment 1
printf 'a\nbb\n' | kafka-console-producer.sh $B --topic other --sync
echo hello | kcat -b localhost:9092 -P -t t -p 0
kafka-log-dirs.sh $B --describe
kafka-log-dirs.sh $B --describe --topic-list t --broker-list 1,3
kafka-log-dirs.sh $B --describe --topic-list nothing --broker-list 2
kafka-log-dirs.sh $B --describe --broker-list 1,9
kafka-log-dirs.sh $B
kafka-log-dirs.sh --describe
sim broker stop 3
kafka-log-dirs.sh $B --describe --topic-list t
kafka-log-dirs.sh $B --describe --broker-list 3
