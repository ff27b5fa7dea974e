kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
lines() { grep rebalanced $1 | sed 's/memberid [^,)]*/memberid/; s/\[.\]/[N]/g'; }
await() { until [ "$(grep -sc rebalanced $1)" = $2 ]; do sleep 0.5; done; }
kcat -b localhost:9092 -G eager -X client.id=a t 2> a & a=$!
await a 1
kcat -b localhost:9092 -G eager -X client.id=b t 2> b & b=$!
await a 3; await b 1
kill $a; wait $a; await b 3; kill $b; wait $b
lines a; lines b
S='-X partition.assignment.strategy=cooperative-sticky'
kcat -b localhost:9092 -G cooperative $S t 2> c & c=$!
await c 1
kcat -b localhost:9092 -G cooperative $S t 2> d & d=$!
until grep -qs 'assignment of 1' d; do sleep 0.5; done; sleep 1
kill -9 $c $d; wait 2> /dev/null
lines c; lines d
