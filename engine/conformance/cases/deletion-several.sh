kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 12
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic audit --partitions 2
seq 30 | sed 's/.*/order-&:event-&/' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
cat >d.json <<EOF
{
  "version": 1,
  "partitions": [
    {"topic": "orders", "partition": 10, "offset": 1},
    {"topic": "orders", "partition": 3, "offset": -1},
    {"topic": "audit", "partition": 1, "offset": 0},
    {"topic": "orders", "partition": 2, "offset": 99},
    {"topic": "orders", "partition": 0, "offset": 0}
  ]
}
EOF
#% any-order
kafka-delete-records.sh --bootstrap-server localhost:9092 --offset-json-file d.json
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders --time -2
