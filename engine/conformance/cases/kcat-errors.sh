kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic table --partitions 1 --config cleanup.policy=compact
printf 'k:v\nkeyless\nk:w\n' | kcat -b localhost:9092 -P -t table -K: -X linger.ms=1000
echo x | kcat -b localhost:9092 -P -t 'bad name'
echo x | kcat -b localhost:9092 -P -t t -p -2
echo x | kcat -b localhost:9092 -P -t t -p 1 -q
kcat -b localhost:9092 -C -t 'bad name' -e
kcat -b localhost:9092 -L -t 'bad name' | tail -1
echo x > file
kcat -b localhost:9092 -P -t t missing
kcat -b localhost:9092 -P -t t missing file
kcat -b localhost:9092 -P -t t -q missing
kcat -b localhost:9092 -P -t t -l missing
kcat -b localhost:9092 -P -t t -H =x file
kcat -b localhost:9092 -P -t t -D '' file
kcat -b localhost:9092 -P -t t -K '\xz' file
kcat -b localhost:9092 -C -t t -e -f '%z'
kcat -b localhost:9092 -C -t t -e -f '100%'
kcat -b localhost:9092 -G g -X session.timeout.ms=1000 t
kcat -b localhost:9092 -G g -o beginning -q -u t > out &
until grep -qs x out; do sleep 1; done
kcat -b localhost:9092 -G g -X partition.assignment.strategy=cooperative-sticky t
kill $!; wait
rm out
kcat -b localhost:9092 -G s -X group.instance.id=one -o beginning -q -u t > out 2> err &
until grep -qs x out; do sleep 1; done
kcat -b localhost:9092 -G s -X group.instance.id=one -o beginning -q -c 1 t
wait $!
cut -d'|' -f3- err | sed 's/instance.id: .*/instance.id/'
