#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic dead-letters
sim produce --topic orders --entities 4 --count 4
#: show topic=orders group=billing
#: start

# billing의 코드가 `order-3`에서 예외를 던지고 서비스가 종료됩니다. 곧바로 다시 시작됩니다.
#: ask 어떻게 될까요? | 다음 주문부터 이어 간다 | *같은 주문에서 실패한다
! sim consume --topic orders --group billing --fail order-3
! sim consume --topic orders --group billing --fail order-3
sim get pending billing
#> 2
#: then 커밋이 그 레코드를 넘어가지 못했으므로 다시 시작할 때마다 같은 레코드를 받습니다.

# 처리할 수 없는 것은 billing이 다른 토픽으로 보내게 합니다.
sim consume --topic orders --group billing --fail order-3 --on-error dead-letter=dead-letters
sim get pending billing
#> 0
sim get records dead-letters
#> 1
#: then 파티션이 다시 움직입니다. `dead-letters`에 들어간 주문은 누군가 살펴봐야 합니다.
