#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3
sim broker stop 2
sim broker stop 3
#: start

# Two of the three brokers are down. The shop sends 3 orders with `acks=all`.
#: ask Are they acknowledged? | *Yes | No, two copies are missing
sim produce --topic orders --entities 3 --count 3 -X acks=all
sim get acknowledged orders
#> 3
#: then “All” means all the replicas that are in sync. Now that is the leader alone, and by default one is enough.

# The leader loses power. Then all three brokers come back.
sim broker powercut 1
for id in 1 2 3; do sim broker start $id; done
sim get lost orders
#> 3
#: then The only copy had not reached the disk. With `min.insync.replicas=2`, the orders would have been refused, and not acknowledged.
