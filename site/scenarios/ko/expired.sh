#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1 --config retention.ms=3600000
sim produce --topic orders --entities 8 --count 8
sim consume --topic orders --group billing --count 3
#: start

# 이 토픽은 레코드를 한 시간 보존합니다. billing은 주문 5건을 남기고 멈췄고, 그대로 두 시간이 지납니다.
#: ask Kafka는 읽지 않은 주문을 남겨 둘까요? | 커밋될 때까지 남겨 둔다 | *남겨 두지 않는다
sim get lag billing
#> 5
sleep 2h
sim get records orders
#> 0
#: then 보존은 시간과 크기로 정해집니다. 그룹의 커밋은 보지 않습니다. 랙은 삭제된 주문 5건을 여전히 셉니다.

# billing이 돌아오고 결제 2건이 들어옵니다.
sim produce --topic orders --entities 2 --count 2 --events paid
sim consume --topic orders --group billing --count 2
sim get skipped billing
#> 5
#: then billing은 `auto.offset.reset=earliest` 설정에 따라 남아 있는 가장 오래된 레코드로 건너뜁니다. 그 주문 5건은 끝내 보지 못합니다. `retention.ms` 값은 가장 긴 장애보다 길게 잡으세요.
