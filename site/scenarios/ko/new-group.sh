#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
#: start

# 토픽에 주문이 3건 있습니다. 새 그룹 `email`이 기본 설정 그대로 읽습니다.
#: ask 몇 건을 받을까요? | 전부 | *하나도 받지 못한다
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --timeout-ms 10000 | wc -l
#> 0
#: then 커밋이 없는 그룹은 `auto.offset.reset` 설정이 정한 곳에서 시작합니다. 기본값은 `latest`, 즉 로그의 끝입니다. 터미널의 오류는 아무것도 오지 않았다는 뜻일 뿐입니다.

# 그룹은 이제 끝 위치를 커밋했습니다. 그 커밋을 처음으로 옮기고 다시 읽습니다.
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group email --topic orders \
  --reset-offsets --to-earliest --execute
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --max-messages 3
#> order-1 created
#> order-2 created
#> order-3 created
#: then 주문은 줄곧 거기에 있었습니다. 새 그룹에는 첫 실행 전에 `auto.offset.reset=earliest` 설정을 지정하세요.
