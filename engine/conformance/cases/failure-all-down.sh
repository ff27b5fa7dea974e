B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
put() { kafka-console-producer.sh $B --topic t "$@"; }
brief() { sed 's/^\[[^]]*\] //' err | grep -v -e '^\s' -e '^$' | sort -u; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
echo one | kcat -b localhost:9092 -P -t t
kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --max-messages 2 >read 2>read.err & reader=$!
until grep -qs one read; do sleep 1; done
docker stop kafka-1 kafka-2 kafka-3
printf 'default.api.timeout.ms=3000\nrequest.timeout.ms=2000\n' >short.properties
#% chosen-placement
kafka-topics.sh $B --describe --topic t --command-config short.properties 2>err
brief
echo two | put --sync --max-block-ms 3000 2>err
brief
sim broker start 1
#% chosen-placement
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic t
sim broker start 3; sleep 5
#% chosen-placement
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic t
echo three | kcat -b localhost:9092 -P -t t
wait $reader; cat read
