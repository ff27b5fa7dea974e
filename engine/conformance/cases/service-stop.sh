kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 10 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
# A count commits only what was processed.
for when in before after auto; do sim consume --topic t --group $when --commit $when --count 4 -X max.poll.records=3 2>$when & done; wait
grep . before after auto
# A plain kill finishes the batch.
sim consume --topic t --group killed --commit before --work 6s -X max.poll.records=5 2>killed &
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group killed 2>/dev/null | grep -q ' 5  *10 '; do sleep 2; done
kill $!; wait $!
cat killed
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups 2>/dev/null
