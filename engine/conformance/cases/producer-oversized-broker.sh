kafka-topics.sh --bootstrap-server localhost:9092 --create --topic small --config max.message.bytes=200
printf '%0130d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic small
printf '%0131d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic small
printf 'before\n%0300d\nafter\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic small --sync
printf '%0300d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic small --request-required-acks 0
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic small
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf '%01100000d\n' 0 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property max.request.size=2000000
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic t
