B="--bootstrap-server localhost:9094"
get() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --formatter-property print.offset=true "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --max-messages 3 --formatter-property print.offset=true >java 2>java.err &
kcat -b localhost:9094 -C -t t -o beginning -c 3 -q -u -f '%o %s\n' >rdkafka 2>rdkafka.err &
echo one | kcat -b localhost:9094 -P -t t
until grep -qs one java && grep -qs one rdkafka; do sleep 1; done
sim broker stop 1
echo two | kcat -b localhost:9094 -P -t t
until grep -q two java && grep -q two rdkafka; do sleep 1; done
sim broker kill 2; sleep 13
echo three | kcat -b localhost:9094 -P -t t
wait
cat java rdkafka
grep -o 'Connection to node 2 .* available\.' java.err | sort -u; tail -n 1 java.err
