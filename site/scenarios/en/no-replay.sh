#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --max-messages 3
#: start

# Billing has read 3 orders. To replay them, it runs again with `--from-beginning`.
#: ask How many orders does it get? | All of them | *None
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --timeout-ms 10000 | wc -l
#> 0
#: then The flag counts only where a group has no valid commit. Billing has one, at the end of the log.

# Move the commit itself, while the group has no members.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders \
  --reset-offsets --to-earliest --execute
#: then Without `--execute`, this would only be a preview.

# Read again.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --max-messages 3
#> order-1 created
#> order-2 created
#> order-3 created
#: then A replay needs no flag. A group starts at its commit, wherever that is.
