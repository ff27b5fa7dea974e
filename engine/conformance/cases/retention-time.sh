#% timer log.initial.task.delay.ms=1000
#% timer log.retention.check.interval.ms=1000
#% timer log.cleaner.backoff.ms=1000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic rolled --config retention.ms=25000 --config segment.ms=5000
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic whole --config retention.ms=25000
send() { for topic in rolled whole; do echo $1 | kcat -b localhost:9092 -P -t $topic; done; }
show() { kcat -b localhost:9092 -C -t $1 -e -q -f '%t %o %s\n'; }
send old; sleep 15; send young
until ! show rolled | grep -q old; do sleep 1; done; sleep 3
# A record outlives retention.ms while its segment holds a younger one.
show rolled; show whole
# The active segment expires too, and the offsets go on.
until [ -z "$(show rolled; show whole)" ]; do sleep 1; done
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic 'rolled|whole' --time earliest
send next; show rolled; show whole
