# The script spread of site/lessons/en/03-no-key.md, with those that it follows.
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic views --partitions 3
seq -f 'view-%g' 60 > views.txt
kafka-console-producer.sh --bootstrap-server localhost:9092 --topic views \
  --batch-size 100 < views.txt

# What the lesson shows in its picture.
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic views | grep -vc ':0$' | grep -c '[23]'
