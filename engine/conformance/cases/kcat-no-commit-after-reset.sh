kafka-topics.sh --bootstrap-server localhost:9092 --create --topic jobs
seq 6 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic jobs
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group crew --topic jobs --reset-offsets --to-offset 2 --execute > /dev/null
echo '{"version":1,"partitions":[{"topic":"jobs","partition":0,"offset":6}]}' > cut.json
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file cut.json > /dev/null
kcat -b localhost:9092 -G crew -q jobs &
sleep 25
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group crew | tr -s ' '
kill $!
