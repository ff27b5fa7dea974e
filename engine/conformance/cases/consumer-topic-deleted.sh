kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo before | kcat -b localhost:9092 -P -t t
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning >out 2>err &
until grep -qs before out; do sleep 1; done
# The consumer's next metadata request makes the topic anew, and its position is then out of range.
kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic t
until kafka-topics.sh --bootstrap-server localhost:9092 --list | grep -qx t; do sleep 2; done; sleep 12
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
echo after | kcat -b localhost:9092 -P -t t
until grep -q after out; do sleep 1; done
kill $!; wait; cat out
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
grep -o 'Received unknown.*\|reported a recoverable issue' err | LC_ALL=C sort -u
