kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 10 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-offset 1 --export --dry-run >plan.csv
cat plan.csv
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --from-file plan.csv --execute
printf 't,0,99\nt,2,0\n' >edited.csv
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --from-file edited.csv --execute
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --group h --topic t:0,1 --to-earliest --export --execute >both.csv; cat both.csv
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --group h --from-file both.csv --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --from-file missing.csv --dry-run
echo 't,zero' >bad.csv
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --from-file bad.csv --dry-run
