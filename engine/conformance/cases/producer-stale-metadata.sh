kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
# A running producer keeps the old count: order-1 would go to partition 4 of six.
{
  echo order-1:created
  until kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders | grep -q orders:1:1; do sleep 1; done
  kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 6
  echo order-1:paid
} | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
