B="--bootstrap-server localhost:9092"
take() { kafka-console-consumer.sh $B --include "$1" --from-beginning --max-messages 1 --timeout-ms 20000; }
for t in q-a q-aa; do echo $t | kcat -b localhost:9092 -P -t $t; done
take 'q-a{2,3}'
take 'q-{a,b}'
take '(q-a'
take 'q.*|*'
kafka-consumer-perf-test.sh $B --include 'q-{a,b}' --num-records 1
