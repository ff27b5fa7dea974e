kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
seq 3 | kcat -b localhost:9092 -P -t t -p 0
kcat -b localhost:9092 -G g -X auto.offset.reset=earliest -X auto.commit.interval.ms=600000 -q t > /dev/null &
until kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g 2> /dev/null | grep -q ' 3  *3 '; do sleep 1; done
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g | tr -s ' ' | cut -d' ' -f1-6 | sort
kill $!; wait
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group g
