#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
bill() { sim consume --topic orders --group billing --work 500ms -X max.poll.records=1 >/dev/null; }
bill &
sim produce --topic orders --rate 3 &
sleep 15
#: start

# Billing cannot keep up with the orders. Start two more members, with the shell function `bill`.
#: ask How many of the three will work? | All three | *One
bill & bill &
sleep 15
sim get idle billing
#> 2
#: then A group shares out partitions, not records. This topic has one, so 2 members are idle.

# Grow the topic to 3 partitions, and give the clients five minutes to notice.
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 3
sleep 310
sim get idle billing
#> 0
#: then Now each member has a partition. But the backlog stays in P0, and some keys now go to another partition.
