# The script empty of site/lessons/en/03-no-key.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic views --partitions 3
seq -f ':view-%g' 60 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic views \
  --batch-size 100 --reader-property parse.key=true --reader-property key.separator=:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic views
