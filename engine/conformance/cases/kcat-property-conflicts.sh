kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
p() { echo x | kcat -b localhost:9092 -P -t t "$@"; }
c() { kcat -b localhost:9092 -C -t t -e -q -c 1 "$@"; }
p -X enable.idempotence=true -X acks=1
p -X enable.idempotence=1 -X acks=0 -q
p -X enable.idempotence=true -X retries=0
p -X enable.idempotence=true -X max.in.flight=6
p -X enable.idempotence=true -X max.in.flight.requests.per.connection=5 -X acks=-1
p -X enable.idempotence=true -X queuing.strategy=lifo
p -X enable.idempotence=true -X queue.buffering.backpressure.threshold=2
p -X enable.idempotence=0 -X acks=1 -X linger.ms=0.5 -X topic.metadata.refresh.interval.ms=-1
p -X enable.gapless.guarantee=true
p -X linger.ms=2000 -X message.timeout.ms=2000
p -X linger.ms=10 -X delivery.timeout.ms=0
p -X reconnect.backoff.ms=20000
p -X ssl.keystore.location=keys.p12
p -X acks=2
p -X partition.assignment.strategy=sticky
c -X max.poll.interval.ms=10000
c -X max.poll.interval.ms=10000 -X session.timeout.ms=10000
c -X fetch.max.bytes=1000
c -X fetch.max.bytes=1000 -X message.max.bytes=1000
c -X receive.message.max.bytes=1000000
c -X partition.assignment.strategy=sticky
c -X partition.assignment.strategy=org.apache.kafka.clients.consumer.RangeAssignor
c -X 'partition.assignment.strategy=roundrobin , range,range'
c -X 'partition.assignment.strategy=roundrobin, range,range'
c -X partition.assignment.strategy=range,
c -X partition.assignment.strategy=cooperative-sticky,roundrobin
c -X group.protocol.type=connect
kcat -b localhost:9092 -G g -X max.poll.interval.ms=44999 t
kcat -b localhost:9092 -G g -X partition.assignment.strategy=sticky t
kcat -b localhost:9092 -L -t t -X enable.idempotence=true -X acks=1
kcat -b localhost:9092 -Q -t t:0:-1 -X enable.idempotence=true -X acks=1
kcat -b localhost:9092 -Q -t t:0:-1 -X enable.idempotence=true -X retries=0
