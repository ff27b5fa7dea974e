kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1,1
seq 3 | kcat -b localhost:9092 -P -t t -p 0
for when in before after auto; do sim consume --topic t --group $when --commit $when --slow 1=1h -X auto.commit.interval.ms=200 -X session.timeout.ms=6000 -X heartbeat.interval.ms=1000 & services="$services $!"; done
commits() { kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups 2>/dev/null | tr -s ' ' | cut -d' ' -f1-6 | grep ' t '; }
until [ "$(commits | grep -c ' t 0 3 3 0')" = 3 ]; do sleep 2; done
# Each service crashes in the middle of this record.
echo unfinished | kcat -b localhost:9092 -P -t t -p 1
until commits | grep -q 'before t 1 1'; do sleep 2; done; sleep 2
{ kill -9 $services; wait; } 2>/dev/null
commits
echo next | kcat -b localhost:9092 -P -t t -p 1
for when in before after auto; do kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group $when --max-messages 1 >$when 2>/dev/null & done; wait
grep . before after auto
