kafka-topics.sh --bootstrap-server localhost:9092 --create --topic jobs --replication-factor 3
printf 'red\nblue\n' | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic jobs
kafka-dump-log.sh --print-data-log --files /var/lib/kafka/data/jobs-0/00000000000000000000.log
