kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 2
echo order-1:only | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --reader-property parse.key=true --reader-property key.separator=:
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-datetime 2020-01-01T00:00:00.000 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-datetime 2099-01-01T00:00:00.000+09:00 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-datetime 2020-01-01T00:00:00.000Z --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-datetime 2020-01-01T00:00:00 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --to-datetime 2020-01-01 --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --by-duration P1DT2H --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --by-duration PT0S --dry-run
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --reset-offsets --group g --topic t --by-duration 1h --dry-run
