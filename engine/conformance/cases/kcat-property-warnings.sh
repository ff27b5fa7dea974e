kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo x | kcat -b localhost:9092 -P -t t -X session.timeout.ms=9000 -X group.id=g -X auto.offset.reset=earliest -X fetch.min.bytes=1
echo y | kcat -b localhost:9092 -P -t t -q -X client.id=shop -X max.partition.fetch.bytes=5 -X enable.auto.commit=false
echo z | kcat -b localhost:9092 -P -t t -X log_level=3 -X group.id=g
kcat -b localhost:9092 -C -t t -e -X linger.ms=1 -X acks=1 -X retries=1 -z gzip -X enable.idempotence=true
kcat -b localhost:9092 -C -t t -e -q -X compression.type=gzip -X batch.size=5 -X log.thread.name=false
kcat -b localhost:9092 -C -t t -e -q -X socket.timeout.ms=1200 -X socket.blocking.max.ms=5
kcat -b localhost:9092 -C -t t -e -q -X sasl.mechanism=PLAIN -X sasl.username=u
kcat -b localhost:9092 -C -t t -e -q -X sasl.username=u
kcat -b localhost:9092 -G g -e -q -o beginning -X acks=1 -X partitioner=murmur2 -X linger.ms=1 t
kcat -b localhost:9092 -Q -t t:0:-1 -X group.id=g
kcat -b localhost:9092 -G g -L -t t > /dev/null
