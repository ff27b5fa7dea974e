kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
# Once its metadata has aged, a running producer moves order-1 from partition 1 to partition 4.
{
  echo order-1:created
  until kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders | grep -q orders:1:1; do sleep 1; done
  kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 6
  sleep 6
  echo order-1:paid
} | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=: --command-property metadata.max.age.ms=2000
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
