kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
printf 'group.id=from-file\nauto.offset.reset=earliest\ncolour=blue\n' >c.properties
printf 'print.key=true\nprint.offset=true\nkey.separator=\\t|\\t\n' >f.properties
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --command-config c.properties --formatter-config f.properties --formatter-property print.offset=false --max-messages 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group from-file
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --command-config c.properties --group other
