#% timer log.initial.task.delay.ms=1000
#% timer log.retention.check.interval.ms=1000
#% timer log.cleaner.backoff.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config cleanup.policy=compact --config segment.ms=1000
send() { sleep 2; printf '%s:%0100d\n' $1 0 | kcat -b localhost:9092 -P -t t -K :; }
show() { sleep 3; kcat -b localhost:9092 -C -t t -e -q -f '%k@%o '; echo; }
# Each record has a segment of its own, and all are of one size. Exactly half dirty is not enough.
send a; send a; show
send a; show
send b; show
send b; show
send b; show
