#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing --commit after >/dev/null &
sleep 5
#: start

# 쇼핑몰이 트랜잭션으로 주문 3건을 보냅니다. billing은 하나를 처리할 때마다 그다음 오프셋을 커밋합니다.
#: ask 잠잠해진 뒤 랙은 얼마일까요? | 0 | *1 | 3
sim produce --topic orders --entities 3 --count 3 --rate 1 --transactional-id shop -X linger.ms=0
sleep 20
sim get lag billing
#> 1
#: then 트랜잭션은 마커로 끝납니다. 그림의 `commit` 칸이 그것입니다. 마커는 오프셋을 하나 차지하지만 프로그램에는 전달되지 않습니다.

# billing이 아직 처리하지 않은 주문을 셉니다.
sim get pending billing
#> 0
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group billing
#: then 하나도 없습니다. 트랜잭션으로 쓰는 파티션은 랙이 1에 머물 수 있습니다. 알림은 계속 늘어나는 랙에 거세요.
