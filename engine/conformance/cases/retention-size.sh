#% timer log.initial.task.delay.ms=1000
#% timer log.retention.check.interval.ms=1000
#% timer log.cleaner.backoff.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config internal.segment.bytes=1000
# A batch takes 170 bytes, so a segment holds five.
printf '%0100d\n' $(seq 0 21) | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --sync --timeout 0
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group earliest --group latest --group none --topic t --to-offset 2 --execute >/dev/null
kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic t --add-config retention.bytes=2000
until kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest | grep -qv ':0$'; do sleep 2; done; sleep 2
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time earliest
# The lag counts records that are gone, and the commit is out of range.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group earliest
resume() { kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group $1 --command-property auto.offset.reset=$1 --max-messages 1 --timeout-ms 20000 --formatter-property print.offset=true --formatter-property print.value=false; }
for policy in earliest latest none; do resume $policy >$policy 2>$policy.err & done; wait
grep . earliest latest none
grep Exception none.err
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups 2>/dev/null
