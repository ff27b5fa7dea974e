#!kafka name=keys vary=KEY:entity,none view=flow
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
#: start

# The shop sends the events of four orders: with the order as their key, and with no key.
sim produce --topic orders --key "$KEY" --entities 4 --count 12 --rate 4 -X batch.size=1

# Billing reads them all.
#: ask Where does it see an order paid before it was created? | With keys | *Without keys | On neither side
sim consume --topic orders --group billing --count 12
#: then Kafka keeps order only within a partition.
