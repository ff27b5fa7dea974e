echo a | kcat -b localhost:9092 -P -t logs-a
kcat -b localhost:9092 -G g -X auto.offset.reset=earliest -X topic.metadata.refresh.interval.ms=1000 -q -u '^logs' > out 2> err &
until grep -qs a out; do sleep 1; done
echo b | kcat -b localhost:9092 -P -t logs-b
until grep -qs b out; do sleep 1; done
kill $!; wait $!
cat out err
rm out
timeout -s KILL 40 kcat -b localhost:9092 -G h -X topic.metadata.refresh.interval.ms=2000 -o beginning -q -u logs-a > out 2> err &
until grep -qs a out; do sleep 1; done
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic logs-a
wait $!
cat err
kcat -b localhost:9092 -G k -e -q -X allow.auto.create.topics=true made
kcat -b localhost:9092 -C -t made-too -e -q -X allow.auto.create.topics=true
kcat -b localhost:9092 -L -t not-made -X allow.auto.create.topics=false | tail -1
echo x | kcat -b localhost:9092 -P -t not-made -X allow.auto.create.topics=false -X topic.metadata.propagation.max.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --list
