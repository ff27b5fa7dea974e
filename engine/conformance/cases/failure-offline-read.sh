B="--bootstrap-server localhost:9092"
ends() { kafka-get-offsets.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1,3
echo zero | kcat -b localhost:9092 -P -t t -p 0; echo one | kcat -b localhost:9092 -P -t t -p 1
sim broker stop 3
began=$(date +%s); ends >offsets 2>offsets.err & asking=$!
ends --partitions 0
kafka-console-consumer.sh $B --topic t --from-beginning --timeout-ms 12000 2>err
sed 's/^\[[^]]*\] //; s/console-consumer-[0-9]*/GROUP/' err | grep -v '^\s' | sort -u
wait $asking
(($(date +%s) - began >= 58)) && echo about a minute
cat offsets; sed 's/Call(.*/Call/' offsets.err
kafka-console-consumer.sh $B --topic t --partition 1 --offset earliest --max-messages 1 >read 2>/dev/null &
sleep 3; sim broker start 3; wait; cat read
