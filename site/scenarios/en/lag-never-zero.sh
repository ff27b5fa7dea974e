#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing --commit after >/dev/null &
sleep 5
#: start

# The shop sends 3 orders in a transaction. Billing processes each one, and commits the offset after it.
#: ask What is its lag once all is quiet? | 0 | *1 | 3
sim produce --topic orders --entities 3 --count 3 --rate 1 --transactional-id shop -X linger.ms=0
sleep 20
sim get lag billing
#> 1
#: then The transaction ended with a marker, drawn as `commit`. It takes an offset, but no program ever receives it.

# Count the orders that billing has yet to process.
sim get pending billing
#> 0
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group billing
#: then There are none. A partition that is written in transactions can rest at a lag of 1, so alert on lag that grows.
