kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 3
seq 3 | kcat -b localhost:9092 -P -t t -p 1
kcat -b localhost:9092 -G some -X auto.offset.reset=earliest -e -q t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group some
kcat -b localhost:9092 -G none -e -q t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group none
kcat -b localhost:9092 -G two -o beginning -c 2 -q t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group two --verbose
kcat -b localhost:9092 -G two -o beginning -c 1 -q t
kcat -b localhost:9092 -G two -o end -e -q t
kcat -b localhost:9092 -G two -o stored -e -q t
kcat -b localhost:9092 -G off -X enable.auto.commit=false -o beginning -e -q t 2>&1 | cut -d'|' -f3- | cut -d: -f1-3
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group off
kcat -b localhost:9092 -G unstored -X enable.auto.offset.store=false -o beginning -e -q t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group unstored
kcat -b localhost:9092 -G typed -X group.id=set -o beginning -e -q t
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group set
