#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
#: start

# The topic holds 3 orders. A new group, `email`, reads it with the default settings.
#: ask How many orders does it get? | All of them | *None
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --timeout-ms 10000 | wc -l
#> 0
#: then A group with no commit starts where `auto.offset.reset` says. The default is `latest`, the end of the log. The terminal's error only says that nothing came.

# The group has now committed the end. Move its commit to the start, and read again.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group email --topic orders \
  --reset-offsets --to-earliest --execute
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --max-messages 3
#> order-1 created
#> order-2 created
#> order-3 created
#: then The orders were there all along. Give a new group `auto.offset.reset=earliest` before its first run.
