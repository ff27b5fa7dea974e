#% timer offsets.retention.minutes=1
#% timer offsets.retention.check.interval.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kcat -b localhost:9092 -P -t t
sim consume --topic t --group live --commit after 2>/dev/null & live=$!
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group live 2>/dev/null | grep -q ' 3  *3 '; do sleep 2; done
sim consume --topic t --group gone --count 3; left=$(date +%s)
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group gone
sleep 20; until ! kafka-consumer-groups.sh --bootstrap-server localhost:9092 --list | grep -q gone; do sleep 3; done; waited=$(($(date +%s) - left))
((waited >= 55 && waited <= 85)) && echo about one minute
# An older commit stays, because a member subscribes to its topic.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group live
# A classic group's offsets age from when it became empty.
kill $live; wait; sleep 3
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group live
sim consume --topic t --group gone --count 3
