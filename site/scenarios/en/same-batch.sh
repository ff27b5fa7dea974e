#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 3 --count 3
#: start

# Billing polls 3 orders as one batch, and takes 2 seconds for each. Its `max.poll.interval.ms` allows only 5 seconds between polls.
#: ask What happens after the batch? | It commits late | *It gets the same batch again
sim consume --topic orders --group billing --work 2s --commit after \
  -X max.poll.interval.ms=5000 >/dev/null &
sleep 18.5
sim get committed billing orders 0
#> -
sim get duplicated billing
#> 2
#: then It was too slow, so it left the group and its commit failed. It joined again and started over, and now it is too slow again.

# Restart it with `max.poll.records=1`, so that a batch is one order.
kill $!; wait
sim consume --topic orders --group billing --work 2s --commit after \
  -X max.poll.interval.ms=5000 -X max.poll.records=1 --count 3
sim get committed billing orders 0
#> 3
#: then It repeats the orders one last time. Each batch now ends in time, and the commit reaches 3.
