kafka-topics.sh --bootstrap-server localhost:9092 --create --topic c03-t
seq 3 | kcat -b localhost:9092 -P -t c03-t
echo first; kcat -b localhost:9092 -G c03-g -e -q c03-t
seq 4 5 | kcat -b localhost:9092 -P -t c03-t
echo second; kcat -b localhost:9092 -G c03-g -e -q c03-t
