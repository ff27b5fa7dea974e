#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --max-messages 3
#: start

# billing은 주문 3건을 이미 읽었습니다. 다시 읽으려고 `--from-beginning` 옵션을 붙여 또 실행합니다.
#: ask 몇 건을 받을까요? | 전부 | *하나도 받지 못한다
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --timeout-ms 10000 | wc -l
#> 0
#: then 이 옵션은 유효한 커밋이 없을 때만 적용됩니다. billing의 커밋은 로그의 끝에 있습니다.

# 그룹에 멤버가 없는 동안 커밋 자체를 옮깁니다.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders \
  --reset-offsets --to-earliest --execute
#: then `--execute` 옵션이 없으면 미리 보기로 끝납니다.

# 다시 읽습니다.
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --max-messages 3
#> order-1 created
#> order-2 created
#> order-3 created
#: then 다시 읽는 데 옵션은 필요 없습니다. 그룹은 커밋이 어디에 있든 그 위치에서 시작합니다.
