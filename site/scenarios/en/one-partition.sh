#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
#: start

# The topic has 3 partitions. The shop sends 12 orders with no key.
#: ask Where do they go? | To each partition in turn | *All to one partition
sim produce --topic orders --entities 12 --count 12 --key none
sim get fullest orders
#> 12
#: then Without a key, the Java producer sticks to one partition until it has sent a batch's worth of bytes. Heavy traffic evens out.

# Send 12 payments, each with its order's id as the key.
sim produce --topic orders --entities 12 --count 12 --events paid
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:17
#> orders:1:4
#> orders:2:3
#: then Now each key's hash picks the partition, so even a few records spread out. P0 is longer because it still has the 12 orders.
