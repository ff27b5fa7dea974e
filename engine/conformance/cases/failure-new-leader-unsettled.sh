B="--bootstrap-server localhost:9093"
ends() { kafka-get-offsets.sh $B --topic t --command-config short.properties "$@" 2>err; sed 's/: [CT][ai].*//' err; }
printf 'default.api.timeout.ms=4000\nrequest.timeout.ms=2000\n' >short.properties
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=3
echo one | kcat -b localhost:9093 -P -t t
sim broker stop 3; sleep 3
echo hidden | kcat -b localhost:9093 -P -t t -X acks=1; sleep 2
ends
# The new leader's high watermark is below the end that it began with, so it names no latest offset.
sim broker stop 1; sleep 3
ends
ends --time earliest
kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --timeout-ms 6000 2>/dev/null
sim broker start 1; sim broker start 3; sleep 8
ends
