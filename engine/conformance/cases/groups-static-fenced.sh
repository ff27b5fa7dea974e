kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
echo one | kcat -b localhost:9092 -P -t t
member() { exec kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic t --group g --from-beginning --command-property group.instance.id=till --command-property auto.commit.interval.ms=600000 >$1 2>$1.err; }
member old & old=$!
until grep -qs one old; do sleep 1; done
member new & new=$!
wait $old
cat old.err
until grep -qs one new; do sleep 1; done
kill $new; wait
