#!kafka name=nights view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 2 --replication-factor 3
sim consume --topic orders --group billing &
sim produce --topic orders --count 6
sleep 10
echo 1 > acks.txt
#: start

# Look at the topic.
#: answer partitions orders | How many partitions does `orders` have?
#: hint Describe it.
#: then Each has its own leader.

#: stage
# Two replicas must have an order before it counts.
#: goal config orders min.insync.replicas = 2 | The topic needs two replicas in sync
#: hint Alter the topic.
#: solution
kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic orders --add-config min.insync.replicas=2
#: then That binds only a producer that waits for them.

#: stage
# The shop takes its `acks` from `acks.txt`. Get it through twenty bad nights.
#: drill tries=20 A night of faults
sim produce --topic orders --rate 5 --count 600 -X acks=$(cat acks.txt) &
sim chaos --for 2m --seed $TRY
#: goal lost orders = 0 | No order is lost
#: goal acknowledged orders >= 100 | The shop goes on selling
#: hint One broker's word is not enough.
#: solution
echo all > acks.txt
#: then Now an order outlives any one broker.
