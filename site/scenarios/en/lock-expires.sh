#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-configs.sh --bootstrap-server localhost:9092 --alter --group packers \
  --add-config share.auto.offset.reset=earliest
sim produce --topic orders --count 1
#: start

# Two packers form a share group. One takes an order, which needs 40 seconds of work.
#: ask Can the other get the same order meanwhile? | No, it is locked | *Yes, after a while
for i in 1 2; do
  sim consume --share --topic orders --group packers --work 40s >/dev/null &
done
sleep 42
sim get deliveries packers orders 0 0
#> 2
#: then A lock lasts half a minute by default. It ran out, so both are now packing the same order.

# Each delivery will outlast its lock like this. Make the group's next locks last a minute.
kafka-configs.sh --bootstrap-server localhost:9092 --alter --group packers \
  --add-config share.record.lock.duration.ms=60000
sleep 80
sim get deliveries packers orders 0 0
#> 3
sim get lag packers
#> 0
#: then It took 3 deliveries: the second still had a short lock, and the last ended in time. A lock must be longer than the work on a whole batch.
