#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic dead-letters
sim produce --topic orders --entities 4 --count 4
#: show topic=orders group=billing
#: start

# Billing's code throws on `order-3`, and the service exits. It is restarted at once.
#: ask What happens? | It goes on with the next order | *It fails on the same one
! sim consume --topic orders --group billing --fail order-3
! sim consume --topic orders --group billing --fail order-3
sim get pending billing
#> 2
#: then Its commit has not passed that record, so every restart gets it again.

# Let billing send what it cannot process to another topic.
sim consume --topic orders --group billing --fail order-3 --on-error dead-letter=dead-letters
sim get pending billing
#> 0
sim get records dead-letters
#> 1
#: then The partition moves again. Someone must still look at the order in `dead-letters`.
