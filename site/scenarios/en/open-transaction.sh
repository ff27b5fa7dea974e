#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing -X isolation.level=read_committed >/dev/null &
sleep 5
#: start

# One producer crashes in the middle of a transaction. Another, with no transaction, sends 2 payments.
#: ask Billing reads with `read_committed`. Does it get the payments? | Yes, they are in no transaction | *Not yet
sim produce --topic orders --rate 1 --transactional-id shop &
sleep 1.5; kill -9 $!
sim produce --topic orders --entities 2 --count 2 --events paid
sleep 5
sim get processed billing
#> 0
#: then It stops at the first record of the oldest open transaction, whoever wrote the records after that.

# Start the crashed producer again, with the same transactional id.
sim produce --topic orders --count 0 --transactional-id shop
sleep 5
sim get processed billing
#> 2
#: then That aborts the open transaction, and billing gets the 2 payments. Without the restart, billing would wait until `transaction.timeout.ms` ran out.
