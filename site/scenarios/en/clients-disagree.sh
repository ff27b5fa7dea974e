#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
echo order-3:created | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
#: show key=order-3
#: start

# A Java service has created `order-3`. A service built on librdkafka, the C client, sends its payment, with the same key.
#: ask Where does the payment go? | To the same partition | *To another partition
echo order-3:paid | kcat -P -b localhost:9092 -t orders -K:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:1
#> orders:1:0
#> orders:2:1
#: then The client picks the partition. By default, Java hashes keys with murmur2, and librdkafka with CRC32.

# Give librdkafka Java's hash, and send the shipment.
echo order-3:shipped | kcat -P -b localhost:9092 -t orders -K: -X partitioner=murmur2_random
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:2
#> orders:1:0
#> orders:2:1
#: then `shipped` joins `created`, and `paid` stays where it is. All the producers of a topic need the same partitioner.
