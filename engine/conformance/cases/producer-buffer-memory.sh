B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t $(for p in "$@"; do echo --command-property $p; done); }
kafka-topics.sh $B --create --topic t
echo none | put buffer.memory=0
echo equal | put buffer.memory=16384
echo unbatched | put buffer.memory=100 batch.size=0
seq -s , 100 | put buffer.memory=100 batch.size=50
echo request | put max.request.size=100 batch.size=1000
echo late | kafka-console-producer.sh $B --topic t --sync --max-memory-bytes 1000
kafka-producer-perf-test.sh $B --topic t --num-records 1 --record-size 10 --throughput -1 --command-property buffer.memory=1000
kcat -b localhost:9092 -C -t t -e -q
