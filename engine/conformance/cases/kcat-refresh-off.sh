kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
S='-X topic.metadata.refresh.interval.ms=-1 -X metadata.max.age.ms=2000'
kcat -b localhost:9092 -G g $S -o beginning -u t > out 2> err & member=$!
keys() { seq 1000 | sed 's/$/:v/'; }
grow() { kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic t --partitions 2; }
{ keys; until grep -qs v out; do sleep 1; done; grow; sleep 8; keys; } | kcat -b localhost:9092 -P -t t -K: $S
kcat -b localhost:9092 -C -t t -p 1 -c 1 -e -q
grep -c assigned err
kill $member; wait
