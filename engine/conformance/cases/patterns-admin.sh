B="--bootstrap-server localhost:9092"
list() { kafka-topics.sh $B --list --topic "$1"; }
for t in q-a q-b q-aa Q.1; do echo x | kcat -b localhost:9092 -P -t $t; done
list 'q-{a,b}'
list 'q-a{2}'
list '(?i)q\.\d'
list '\p{Upper}.*'
list 'q-[[:alpha:]]'
list "'q-a', \"q-b\""
kafka-topics.sh $B --delete --topic 'q-{a,b}'
kafka-get-offsets.sh $B --topic 'q-{a,b}'
kafka-get-offsets.sh $B --topic-partitions 'q-a{2}:0,q-{:0'
