#!kafka view=log,producers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
#: start

# A producer without idempotence sends one payment. The broker writes it, but the answer is lost.
#: ask How many times is the payment in the log? | Once | *Twice
sim net drop-ack
sim produce --topic orders --count 1 --events paid -X enable.idempotence=false
sim get records orders
#> 2
#: then The producer cannot tell a lost answer from a lost request, so it sent the payment again.

# Lose another answer. This time the producer is idempotent, and sends one shipment.
sim net drop-ack
sim produce --topic orders --count 1 --events shipped -X enable.idempotence=true
sim get containing orders shipped
#> 1
#: then It retried too, but the broker knew the batch by its sequence number. Idempotence is on by default in the Java client, and off in librdkafka.
