#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
bill() { sim consume --topic orders --group billing --work 500ms -X max.poll.records=1 >/dev/null; }
bill &
sim produce --topic orders --rate 3 &
sleep 15
#: start

# billing이 주문을 따라가지 못합니다. 셸 함수 `bill` 호출로 멤버를 두 개 더 시작합니다.
#: ask 셋 중 몇이 일할까요? | 셋 다 | *하나
bill & bill &
sleep 15
sim get idle billing
#> 2
#: then 그룹이 나누는 것은 레코드가 아니라 파티션입니다. 이 토픽에는 하나뿐이므로 멤버 2개가 유휴 상태입니다.

# 파티션을 3개로 늘리고, 클라이언트가 알아차리도록 오 분 기다립니다.
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 3
sleep 310
sim get idle billing
#> 0
#: then 이제 멤버마다 파티션이 있습니다. 하지만 밀린 레코드는 P0에 남고, 일부 키는 가는 곳이 바뀝니다.
