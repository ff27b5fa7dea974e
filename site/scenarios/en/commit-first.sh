#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 5 --count 5
#: start

# Billing commits each batch before it charges the cards. It crashes in the middle of these 5 orders.
#: ask What is its lag then? | The number of orders not yet charged | *Zero
sim consume --topic orders --group billing --work 1s --commit before &
sleep 6.5; kill -9 $!
sim get processed billing
#> 2
sim get lag billing
#> 0
#: then It charged 2 cards, and the lag is 0. Lag measures commits, and not work.

# Billing starts again.
sim consume --topic orders --group billing --work 1s --commit before
sim get skipped billing
#> 3
#: then It starts at its commit, so 3 orders are never charged. Commit after the work, and a crash repeats orders instead.
