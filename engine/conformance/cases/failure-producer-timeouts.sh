B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t "$@"; }
brief() { sed 's/^\[[^]]*\] //; s/:[0-9]* ms has passed/:N ms has passed/' err | grep -v '^\s' | sort -u; }
kafka-topics.sh $B --create --topic t --replica-assignment 3
sim broker stop 3
echo late | put --sync --command-property delivery.timeout.ms=4000 2>err
brief
echo late | put --sync --command-property delivery.timeout.ms=4000 --command-property retries=0 2>err
brief
# Two batches fill the buffer, and the third record waits for room.
for n in 1 2 3; do head -c 900 /dev/zero | tr '\0' $n; echo; done | put --batch-size 1024 --max-memory-bytes 2048 --max-block-ms 2000 --command-property delivery.timeout.ms=8000 2>err
brief
grep -c 'Error when sending' err
echo late | kcat -b localhost:9092 -P -t t -X message.timeout.ms=3000
echo late | kcat -b localhost:9092 -P -t t -p 0 -X message.timeout.ms=3000
sim broker start 3
kafka-get-offsets.sh $B --topic t
