#!kafka vary=ACKS:1,all view=brokers,timeline
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --replica-assignment 1:2:3
sim produce --topic orders --rate 2 --count 12 -X acks="$ACKS" &
sleep 3
#: start

# The followers fall behind.
sim broker slow 2 5s; sim broker slow 3 5s
sleep 2

# The leader crashes.
sim broker kill 1
sim broker slow 2 0s; sim broker slow 3 0s
wait
