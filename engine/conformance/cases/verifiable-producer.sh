B="--bootstrap-server localhost:9092"
verify() { kafka-verifiable-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
verify --max-messages 3
verify --max-messages 3 --value-prefix 7 --repeating-keys 2 --acks 1 --throughput 2
verify --max-messages 1 --acks 0
verify --max-messages 0
kcat -b localhost:9092 -C -t t -e -q -f '%o %k %s\n'
kafka-configs.sh $B --alter --topic t --add-config min.insync.replicas=3
sim broker stop 3
verify --max-messages 2
