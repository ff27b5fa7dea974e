B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3 --config min.insync.replicas=2
{ echo 1; until [ -e go ]; do sleep 0.5; done; for n in $(seq 2 20); do echo $n; sleep 0.2; [ $n != 8 ] || sim broker kill 1; done; } | put --timeout 0 2>err &
kcat -b localhost:9094 -C -t t -o beginning -c 1 -q
touch go; wait $!
grep -c ERROR err
grep -o 'Connection to node 1 .* available\.' err | sort -u
kcat -b localhost:9094 -C -t t -e -q | xargs
#% chosen-placement
show
