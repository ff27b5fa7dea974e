# The script sticky of site/lessons/en/03-no-key.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic views --partitions 3
seq -f 'view-%g' 6 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic views

# What the lesson shows in its picture.
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic views | cut -d: -f3 | sort -n
