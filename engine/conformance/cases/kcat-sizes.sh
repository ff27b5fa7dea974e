kafka-topics.sh --bootstrap-server localhost:9092 --create --topic small --partitions 1 --config max.message.bytes=200
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 100 | kcat -b localhost:9092 -P -t small -X linger.ms=1000 2>&1 | uniq -c
seq 100 | kcat -b localhost:9092 -P -t small -X linger.ms=1000 -q
kcat -b localhost:9092 -Q -t small:0:-1
seq 100 | kcat -b localhost:9092 -P -t small -X batch.num.messages=10
seq 100 | kcat -b localhost:9092 -P -t small -X batch.size=150
kcat -b localhost:9092 -Q -t small:0:-1
printf '%0964d' 0 > fits; printf '%0965d' 0 > over
kcat -b localhost:9092 -P -t t -X message.max.bytes=1000 fits
kcat -b localhost:9092 -P -t t -X message.max.bytes=1000 over
kcat -b localhost:9092 -P -t t -X message.max.bytes=1000 -k k fits
kcat -b localhost:9092 -P -t t -X message.max.bytes=1000 -H h fits
echo x | kcat -b localhost:9092 -P -t t -X message.max.bytes=1000
echo x | kcat -b localhost:9092 -P -t t -X message.max.bytes=2000
echo x | kcat -b localhost:9092 -P -t t -X message.max.bytes=5000
printf '%04000d\n' 0 | kcat -b localhost:9092 -P -t t -X message.max.bytes=10000
printf '%09000d\n' 0 | kcat -b localhost:9092 -P -t t -X message.max.bytes=10000
printf '%09500d\n' 0 | kcat -b localhost:9092 -P -t t -X message.max.bytes=10000
printf '%01100000d\n' 0 | kcat -b localhost:9092 -P -t t -X message.max.bytes=2000000
kcat -b localhost:9092 -C -t t -e -q -f '%S\n'
