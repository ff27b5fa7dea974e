kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo a | kcat -b localhost:9092 -C -P -t t
kcat -b localhost:9092 -P -C -t t -e
kcat -b localhost:9092 -C -G g -o beginning -e -q t
kcat -b localhost:9092 -G g -C -t t -e -q
kcat -b localhost:9092 -G g -C -e t
kcat -b localhost:9092 -C -t t -e extra
kcat -b localhost:9092 -L t
kcat -b localhost:9092 -L -C -t nothing -t t -e -q
kcat -b localhost:9092 -t t:0:-1 -Q
kcat -b localhost:9092 -Q -t t:0:-1 -C
echo b | kcat -b localhost:9092
kcat kcat -b localhost:9092 -Cqe -tt
kcat -b localhost:9092 -C -t t -x
kcat -b localhost:9092 -C -t
kcat -b localhost:9092 --topic t
kcat -b localhost:9092 -G h -o beginning -e -X partition.assignment.strategy=cooperative-sticky t
