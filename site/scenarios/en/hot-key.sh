#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
for i in 1 2 3; do
  sim consume --topic orders --group billing --work 200ms -X max.poll.records=5 >/dev/null &
done
sleep 10
#: start

# Billing's three members can handle 5 events a second each. The shop sends 9 a second, most of them for one huge order.
#: ask Does billing keep up? | Yes, with room to spare | *No
sim produce --topic orders --rate 9 --hot 90 &
sleep 30
sim capacity --group billing | head -n 1
#> in=9 out=5.6 pace=falling-behind drain=never
#: then That order is one key, so it goes to one partition, and one member reads that. The others cannot help, and neither would more partitions.

# Send the same traffic, spread over many keys.
kill $!
sim produce --topic orders --rate 9 &
sleep 20
sim capacity --group billing | head -n 1
#> in=9 out=11 pace=catching-up drain=32s
#: then Billing is catching up. Choose the finest key that still keeps related events in sequence.
