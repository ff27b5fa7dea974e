# The commands of site/scenarios/en/clients-disagree.sh.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
echo order-3:created | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
echo order-3:paid | kcat -P -b localhost:9092 -t orders -K:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
echo order-3:shipped | kcat -P -b localhost:9092 -t orders -K: -X partitioner=murmur2_random
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
