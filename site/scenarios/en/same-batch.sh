#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 6 --count 6
#: start

# Billing takes a second for each of 6 orders. Its `max.poll.interval.ms` allows only four seconds for a batch.
#: ask What happens after the batch? | It commits late | *It gets the same batch again
sim consume --topic orders --group billing --work 1s --commit after \
  -X max.poll.interval.ms=4000 >/dev/null &
sleep 22
sim get committed billing orders 0
#> -
sim get duplicated billing
#> 6
#: then It polls too late, so it is out of the group and its commit fails. It joins again, and starts over.

# Restart it with batches of 2.
kill $!; wait
sim consume --topic orders --group billing --work 1s --commit after \
  -X max.poll.interval.ms=4000 -X max.poll.records=2 --count 6
sim get committed billing orders 0
#> 6
#: then Each batch now ends in time, and the commit reaches 6.
