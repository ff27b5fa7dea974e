kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
printf '# keys\nparse.key = true\nkey.separator : ;\n' >reader.properties
printf '! tuning\nacks 1\nlinger.ms=0\nclient.id=till\nmax.request.size=200\n' >client.properties
echo 'order-1;created' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-config reader.properties --command-config client.properties
echo 'order-4:created' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-config reader.properties --reader-property key.separator=:
printf 'order-2;%0200d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-config reader.properties --command-config client.properties
printf 'order-2;%0200d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-config reader.properties --command-config client.properties --command-property max.request.size=1000
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
