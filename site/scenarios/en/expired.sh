#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1 --config retention.ms=3600000
sim produce --topic orders --entities 8 --count 8
sim consume --topic orders --group billing --count 3
#: start

# This topic keeps records for an hour. Billing has stopped with 5 orders to go, and stays down for two hours.
#: ask Does Kafka keep the unread orders for it? | Yes, until they are committed | *No
sim get lag billing
#> 5
sleep 2h
sim get records orders
#> 0
#: then Retention goes by age and size. It never looks at a group's commit. The lag still counts the 5 deleted orders.

# Billing comes back, and 2 payments arrive.
sim produce --topic orders --entities 2 --count 2 --events paid
sim consume --topic orders --group billing --count 2
sim get skipped billing
#> 5
#: then With `auto.offset.reset=earliest`, it jumps to the oldest record left. It never sees those 5 orders. Make `retention.ms` longer than your longest outage.
