#!kafka view=log,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 5 --count 5 --events created
#: start

# 5 new orders wait for billing. The topic gets a second partition, and then their payments arrive.
#: ask Does each payment join its order? | Yes, the key is the same | *Not all of them
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
sim produce --topic orders --entities 5 --count 5 --events paid
sim get split orders
#> 2
#: then A key's partition depends on the number of partitions. 2 of the 5 keys now go to P1, and their `created` records stay in P0.

# Billing starts two members. The one with the old partition is slow.
for i in 1 2; do
  sim consume --topic orders --group billing --slow 0=2s -X max.poll.records=1 >/dev/null &
done
sleep 30
sim get reordered billing
#> 2
#: then For 2 orders, billing processed `paid` before `created`. Pause the producers and let the group catch up before you add partitions.
