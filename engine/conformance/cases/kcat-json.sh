kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
printf 'k:say "注文"\nk:\n' | kcat -b localhost:9092 -P -t t -K: -Z -H trace=1
echo bare | kcat -b localhost:9092 -P -t t
kcat -b localhost:9092 -C -t t -e -q -J
kcat -b localhost:9092 -C -t t -e -q -Z -K:
kcat -b localhost:9092 -C -t t -e -q -K:
