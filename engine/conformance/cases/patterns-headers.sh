B="--bootstrap-server localhost:9092"
put() { s=$1; shift; kafka-console-producer.sh $B --topic t --reader-property parse.headers=true --reader-property 'headers.delimiter=#' --reader-property "headers.separator=$s" "$@"; }
kafka-topics.sh $B --create --topic t
echo 'a:1|b:2#escaped' | put '\|'
echo 'a:1 ; b:2,c:3#class' | put '\s*[;,]\s*'
echo 'a:1.b:2#dot' | put .
echo 'a:1||b:2#pipes' | put '||' --reader-property ignore.error=true
echo ';a:1#leading' | put ';' --reader-property ignore.error=true
echo 'a:1;;#trailing' | put ';'
echo 'a:1+b:2#plus' | put +
echo 'a:1*b:2#star' | kafka-console-producer.sh $B --topic t --reader-property 'headers.separator=*'
# The other separators are plain text.
echo 'a.1,b.2|k*plain' | kafka-console-producer.sh $B --topic t --reader-property parse.headers=true --reader-property parse.key=true --reader-property 'headers.delimiter=|' --reader-property headers.key.separator=. --reader-property 'key.separator=*'
kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --timeout-ms 5000 --formatter-property print.headers=true --formatter-property print.key=true --formatter-property 'headers.separator=|'
