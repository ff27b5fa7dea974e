B="--bootstrap-server localhost:9092"
send() { printf "$1" >payloads; kafka-producer-perf-test.sh $B --topic t --num-records 5 --throughput -1 --payload-file payloads --payload-delimiter "$2" | grep '^Number'; }
kafka-topics.sh $B --create --topic t
send 'ab|c' '|'
send 'ab|cd' '\|'
send 'ef, gh;ij' '[,;] ?'
send ',k,,l,,' ','
send '\n' '\n'
send 'r*s' '*'
kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --timeout-ms 5000 --formatter-property print.offset=true
