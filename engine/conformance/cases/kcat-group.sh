kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
seq 3 | kcat -b localhost:9092 -P -t t
kcat -b localhost:9092 -G g -X auto.offset.reset=earliest -e t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
seq 4 5 | kcat -b localhost:9092 -P -t t
kcat -b localhost:9092 -G g -e -q t
