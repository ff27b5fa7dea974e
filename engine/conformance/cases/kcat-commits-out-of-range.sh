kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --replica-assignment 1
seq 9 | kcat -b localhost:9092 -P -t t
kcat -b localhost:9092 -G ahead -o beginning -e -q t > /dev/null
kcat -b localhost:9092 -G behind -o beginning -c 1 -q t
echo '{"version":1,"partitions":[{"topic":"t","partition":0,"offset":6}]}' > cut.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file cut.json > /dev/null
kcat -b localhost:9092 -G behind -e t
kcat -b localhost:9092 -G behind -e -X auto.offset.reset=earliest t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group behind
kcat -b localhost:9092 -G strict -e -X auto.offset.reset=error -q t
kcat -b localhost:9092 -C -t t -o 2 -e -X auto.offset.reset=error
