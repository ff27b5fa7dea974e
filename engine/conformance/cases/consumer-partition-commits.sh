B="--bootstrap-server localhost:9092"
take() { kafka-console-consumer.sh $B --topic t --partition 0 --offset earliest --max-messages 2 "$@"; }
kafka-topics.sh $B --create --topic t
seq 5 | kcat -b localhost:9092 -P -t t
take
kafka-consumer-groups.sh $B --list
# A new coordinator may refuse the first attempts.
take --command-property enable.auto.commit=true 2>/dev/null
kafka-consumer-groups.sh $B --list
kafka-consumer-groups.sh $B --describe --all-groups | tr -s ' ' | cut -d ' ' -f 2-
take --command-property group.id=g
take --command-property enable.auto.commit=true --command-property group.protocol=consumer 2>/dev/null
kafka-consumer-groups.sh $B --list | wc -l
