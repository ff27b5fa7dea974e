kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kcat -L
kcat -b localhost:9092 -P
kcat -b localhost:9092 -C
kcat -b localhost:9092 -C -t nothing -e
kcat -b localhost:9092 -C -t t -p 3 -e
echo x | kcat -b localhost:9092 -P -t t -p 3
echo x | kcat -b localhost:9092 -P -t t -X colour=blue
echo x | kcat -b localhost:9092 -P -t t -X acks=many
echo x | kcat -b localhost:9092 -P -t t -X partitioner=mine
echo x | kcat -b localhost:9092 -P -t t -X acks
echo x | kcat -b localhost:9092 -P -t t -z zip
printf '%01100000d\n' 0 | kcat -b localhost:9092 -P -t t
kafka-topics.sh --bootstrap-server localhost:9092 --list
