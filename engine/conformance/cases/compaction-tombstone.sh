#% timer log.initial.task.delay.ms=1000
#% timer log.retention.check.interval.ms=1000
#% timer log.cleaner.backoff.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config cleanup.policy=compact --config segment.ms=1000 --config delete.retention.ms=2000 --config min.cleanable.dirty.ratio=0.01
send() { sleep 2; printf '%s\n' "$@" | kcat -b localhost:9092 -P -t t -K : -Z; }
show() { kcat -b localhost:9092 -C -t t -e -q -Z -f '%o %k %s\n'; }
send a:1 b:1 a:; send c:1
until ! show | grep -q 'a 1'; do sleep 1; done; show
# Time alone does not remove the tombstone: that takes a second cleaning, and so new dirty data.
sleep 8; show
send d:1
until ! show | grep -q NULL; do sleep 1; done; show
