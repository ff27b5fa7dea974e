#% timer log.initial.task.delay.ms=1000
#% timer log.retention.check.interval.ms=1000
#% timer log.cleaner.backoff.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config cleanup.policy=compact --config segment.ms=5000
show() { kcat -b localhost:9092 -C -t t -e -q -f '%o %k %s\n'; }
printf '%s\n' a:1 b:1 a:2 c:1 c:2 a:3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
# The active segment is never cleaned.
sleep 6; show
# This batch rolls it. The cleaner does not look at the new one, so b:1 and a:3 stay.
printf '%s\n' b:2 a:4 a:5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
until ! show | grep -q 'a 1'; do sleep 1; done; sleep 2; show
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --partition 0 --offset 2 --max-messages 1 --formatter-property print.offset=true
