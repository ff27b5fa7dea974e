kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1:2:3
sim net drop-ack
echo plain | kcat -b localhost:9092 -P -t t 2>plain.err
sim net drop-ack
echo idempotent | kcat -b localhost:9092 -P -t t -X enable.idempotence=true 2>idempotent.err
sim net drop-ack
echo no-retries | kcat -b localhost:9092 -P -t t -X retries=0 2>err
grep 'Delivery failed' err
kcat -b localhost:9092 -C -t t -e -q -f '%o %s\n'
