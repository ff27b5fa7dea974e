# The script hot of site/lessons/en/03-no-key.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 4
{ seq -f 'big:order-%g' 20; seq -f 'small:order-%g' 21 22; } > orders.txt
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=: < orders.txt
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
