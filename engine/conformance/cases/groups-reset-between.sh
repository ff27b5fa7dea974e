kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 2 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
sleep 2; between=$(date +%Y-%m-%dT%H:%M:%S.000); seconds=$(date +%s); sleep 1
seq 3 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-datetime $between --execute
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t --time ${seconds}000
kcat -b localhost:9092 -C -t t -o s@${seconds}000 -e -q
