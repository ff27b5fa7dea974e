kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 6
printf 'order-%s:kcat\n' 1 2 3 4 5 | kcat -b localhost:9092 -P -t orders -K:
printf 'order-%s:java\n' 1 2 3 4 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --reader-property parse.key=true --reader-property key.separator=:
printf 'order-%s:murmur2\n' 1 2 3 4 5 | kcat -b localhost:9092 -P -t orders -K: -X partitioner=murmur2_random
printf 'order-%s:fnv1a\n' 1 2 3 4 5 | kcat -b localhost:9092 -P -t orders -K: -X topic.partitioner=fnv1a
kcat -b localhost:9092 -C -t orders -e -q -f '%k %s %p %o\n' | sort
