kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
seq 4 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --topic t --to-earliest --execute --group order-svc --group analytics --group billing-and-invoices --group Z
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups --state
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --all-groups --members
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group order-svc --group analytics
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group order-svc --group nobody
