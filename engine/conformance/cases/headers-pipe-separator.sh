kafka-topics.sh --bootstrap-server localhost:9092 --create --topic c05-t
echo 'trace=abc|source=web#order-1:paid' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic c05-t --reader-property parse.key=true --reader-property key.separator=: --reader-property parse.headers=true --reader-property headers.delimiter='#' --reader-property headers.separator='|' --reader-property headers.key.separator==; echo "status $?"
kcat -b localhost:9092 -C -t c05-t -e -q -f '[%h] %k %s\n'
