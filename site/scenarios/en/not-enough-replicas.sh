#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3 --config min.insync.replicas=3
sim produce --topic orders --entities 2 --count 2
#: start

# To be safe, this topic has `min.insync.replicas=3`. Broker 3 stops for an upgrade, and the shop sends 2 payments.
#: ask Two brokers still run. What happens to the payments? | They are written | *They are refused
sim broker stop 3
sim produce --topic orders --entities 2 --count 2 --events paid &
sleep 10
sim get acknowledged orders
#> 2
#: then A write with `acks=all` needs 3 replicas in sync, which is all of them. So one restart stops such writes. The producer keeps trying.

# Lower `min.insync.replicas` to 2.
kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic orders \
  --add-config min.insync.replicas=2
wait
sim get acknowledged orders
#> 4
#: then The payments are in. With 3 replicas and a minimum of 2, one broker can be away, and each write still has a second copy.
