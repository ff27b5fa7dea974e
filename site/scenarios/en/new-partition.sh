#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing -X auto.offset.reset=latest >/dev/null &
sleep 10
#: start

# Billing runs with `auto.offset.reset=latest`. The topic gets a second partition, and 5 orders arrive.
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
sim produce --topic orders --entities 5 --count 5
sleep 10
sim get end orders 1
#> 2
#: then Billing has not heard of the new partition, where 2 orders wait.

# Within five minutes, billing refreshes its metadata and gets the new partition.
#: ask What happens to the orders there? | They are processed late | *They are skipped
sleep 5m
sim get skipped billing
#> 2
#: then Billing had no commit there, so `latest` started it at the end. With `earliest`, it would have read them.
