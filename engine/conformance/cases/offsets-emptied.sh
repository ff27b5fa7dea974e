B="--bootstrap-server localhost:9092"
cut_at() { echo '{"version":1,"partitions":[{"topic":"t","partition":0,"offset":'$1'}]}' >cut.json; kafka-delete-records.sh $B --offset-json-file cut.json; }
at() { kafka-get-offsets.sh $B --topic t --time $1; }
kafka-topics.sh $B --create --topic t
at max-timestamp
for n in 1 2 3; do echo $n | kcat -b localhost:9092 -P -t t; sleep 0.1; done
cut_at 1
at max-timestamp
at 0
cut_at 3
at max-timestamp
at 0
at earliest
echo 4 | kcat -b localhost:9092 -P -t t
at max-timestamp
