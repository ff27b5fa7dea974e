# A clean stop hands over leadership; the broker comes back as a follower.
B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
T=fail-clean-stop
show() { echo "# $1"; kafka-topics.sh $B --describe --topic $T | grep 'Partition: '; }
put() { kafka-console-producer.sh $B --topic $T "$@"; }
ends() { kafka-get-offsets.sh $B --topic $T "$@"; }
kafka-topics.sh $B --create --topic $T --replica-assignment 1:2:3,2:3:1,3:1:2,1:3:2
#% chosen-placement
show healthy
sim broker stop 1
sleep 3
#% chosen-placement
#% dead-address
show "1 stopped"
printf 'a:1\nb:2\nc:3\nd:4\ne:5\nf:6\n' | put --reader-property parse.key=true --reader-property key.separator=: 2>/dev/null; echo "produce $?"
sim broker start 1
sleep 10
#% chosen-placement
#% dead-address
show "1 back"
#% dead-address
ends
