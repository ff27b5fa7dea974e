B="--bootstrap-server localhost:9092"
put() { kafka-console-producer.sh $B --topic t "$@"; }
dump() { kafka-dump-log.sh --files /var/lib/kafka/${BROKER:-1}/t-0/00000000000000000000.log "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
dump
printf 'h1:a,h2:b\tk\tvalue\nh1:a\tNULL\tno key\nh1:a\tk\tNULL\nh1:a\t\t\n' | put --sync --reader-property parse.key=true --reader-property parse.headers=true --reader-property null.marker=NULL
echo 注文 | put --command-property acks=1
echo from-kcat | kcat -b localhost:9092 -P -t t
dump | head -n 4
dump --deep-iteration | grep '^|'
dump --print-data-log
dump --print-data-log --skip-record-metadata | grep -v '^baseOffset'
dump --max-bytes 200
BROKER=2 dump | tail -n 2
kafka-topics.sh $B --create --topic stamped --replica-assignment 1 --config message.timestamp.type=LogAppendTime
echo a | kcat -b localhost:9092 -P -t stamped
kafka-dump-log.sh --files /var/lib/kafka/1/stamped-0/00000000000000000000.log --print-data-log
