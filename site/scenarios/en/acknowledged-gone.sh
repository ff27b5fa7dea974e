#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3
sim broker slow 2 20s
sim broker slow 3 20s
#: start

# The followers are slow today. The shop sends 3 orders with `acks=1`.
sim produce --topic orders --entities 3 --count 3 -X acks=1
sim get acknowledged orders
#> 3
#: then All 3 are acknowledged. Only the leader has them.

# The leader crashes, and a follower takes over.
#: ask What happens to the orders? | The new leader fetches them | The producer sends them again | *They are lost
sim broker kill 1
sleep 12
sim get lost orders
#> 3
#: then The new leader never had them. The producer was told that they had arrived, so it does not retry.

# Send them again with `acks=all`, and crash the new leader too.
sim produce --topic orders --entities 3 --count 3 -X acks=all
sim broker kill 2
sleep 12
sim get records orders
#> 3
#: then This time the acknowledgement waited for every in-sync replica, so broker 3 has all 3.
