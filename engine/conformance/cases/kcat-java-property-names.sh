kafka-topics.sh --bootstrap-server localhost:9092 --create --topic c19-t
echo one | kcat -b localhost:9092 -P -t c19-t -X max.request.size=2000000; echo "status $?"
echo two | kcat -b localhost:9092 -P -t c19-t -X linger.ms=0.5; echo "status $?"
echo three | kcat -b localhost:9092 -P -t c19-t -X retries=3 -X enable.idempotence=true -X acks=all; echo "status $?"
kcat -b localhost:9092 -C -t c19-t -e -q -X max.poll.records=1; echo "status $?"
kcat -b localhost:9092 -C -t c19-t -e -q
