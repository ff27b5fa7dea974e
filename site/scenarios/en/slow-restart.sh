#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing >/dev/null &
sleep 10
#: start

# Billing crashes, and is started again at once. Then 3 orders arrive.
#: ask How many has it processed 20 seconds later? | All of them | *None
kill -9 $!
sim consume --topic orders --group billing >/dev/null &
sim produce --topic orders --entities 3 --count 3
sleep 20
sim get processed billing
#> 0
#: then The crashed member never said that it was leaving. The group still waits for it.

# Wait until the crashed member's session times out. `session.timeout.ms` sets how long that takes.
sleep 30
sim get processed billing
#> 3
#: then The new member has the partition at last. In a classic group like this one, with the same `group.instance.id`, it would have taken the old one's place at once.
