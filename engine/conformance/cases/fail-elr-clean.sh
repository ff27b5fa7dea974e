# After clean stops, any eligible replica can lead; one that left earlier cannot.
B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
T=fail-elr-clean
show() { echo "# $1"; kafka-topics.sh $B --describe --topic $T | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic $T "$@"; }
get() { kafka-console-consumer.sh $B --topic $T --partition 0 --offset earliest --formatter-property print.offset=true "$@" 2>/dev/null; }
kafka-topics.sh $B --create --topic $T --replica-assignment 1:2:3 --config min.insync.replicas=2
echo one | put
sim broker stop 3
sleep 3
#% chosen-placement
#% dead-address
show "3 stopped"
sim broker stop 2
sleep 3
#% chosen-placement
#% dead-address
show "2 stopped"
sim broker stop 1
sim broker start 3
sleep 5
#% chosen-placement
#% dead-address
show "1 stopped, 3 back"
sim broker start 2
sleep 10
#% chosen-placement
#% dead-address
show "2 back"
get --max-messages 1
