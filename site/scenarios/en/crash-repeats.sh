#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 6 --count 6
#: start

# Billing charges a batch of 6 orders, and commits automatically. A deployment kills it partway, with `kill -9`.
#: ask What has it committed by then? | The orders that it has charged | *Nothing
sim consume --topic orders --group billing --work 1s &
sleep 8.5; kill -9 $!
sim get processed billing
#> 4
sim get committed billing orders 0
#> -
#: then It has charged 4 cards, and committed nothing. Auto-commit waits for the next poll, which comes after the whole batch.

# The new version starts.
sim consume --topic orders --group billing --work 1s --count 6
sim get duplicated billing
#> 4
#: then 4 cards are charged twice. A program can catch a plain `kill`, and commit before it stops. Crashes still happen, so make a second charge do nothing.
