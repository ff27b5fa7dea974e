kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
seq 4 | kcat -b localhost:9092 -P -t t -p 0
kcat -b localhost:9092 -C -t t -o stored -e
# This way of committing gives up if the coordinator is still loading, so a member goes first.
kcat -b localhost:9092 -G g -e -q t
kcat -b localhost:9092 -C -t t -p 0 -o stored -X group.id=g -X auto.offset.reset=earliest -c 2
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
kcat -b localhost:9092 -C -t t -p 0 -o stored -X group.id=g -e
kcat -b localhost:9092 -G g -C -t t -p 0 -o stored -e
kcat -b localhost:9092 -C -t t -p 0 -X group.id=plain -e -q
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group plain
kcat -b localhost:9092 -C -t t -o stored -X group.id=latest -e -q
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group latest
