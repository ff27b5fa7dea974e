B="--bootstrap-server localhost:9094"
show() { kafka-topics.sh $B --describe --topic t "$@" | grep 'Partition: '; }
read_on() { kafka-console-consumer.sh $B --topic t --group ${2:-g} --from-beginning --formatter-property print.offset=true --max-messages $1 2>/dev/null; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
printf 'a\nb\n' | kcat -b localhost:9094 -P -t t
read_on 2
sim broker stop 2
printf 'c\nd\n' | kcat -b localhost:9094 -P -t t
read_on 2
kafka-consumer-groups.sh $B --group h --topic t --reset-offsets --to-latest --execute
sim broker stop 1
sim broker start 2
kafka-configs.sh $B --alter --topic t --add-config unclean.leader.election.enable=true
sleep 5
#% chosen-placement
show
kafka-leader-election.sh $B --election-type unclean --topic t --partition 0
sleep 2
kafka-consumer-groups.sh $B --describe --group g
# The offsets are used again. The commit of g has a leader epoch, so it goes back; that of h has none.
printf 'x\ny\nz\n' | kcat -b localhost:9094 -P -t t
read_on 1
read_on 1 h
