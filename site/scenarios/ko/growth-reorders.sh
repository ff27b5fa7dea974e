#!kafka view=log,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 5 --count 5 --events created
#: start

# 새 주문 5건이 billing을 기다립니다. 토픽에 두 번째 파티션이 생기고, 이어서 결제가 들어옵니다.
#: ask 결제는 각자의 주문과 같은 파티션으로 갈까요? | 키가 같으므로 그렇다 | *그렇지 않은 것도 있다
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
sim produce --topic orders --entities 5 --count 5 --events paid
sim get split orders
#> 2
#: then 키가 가는 곳은 파티션 수에 따라 달라집니다. 키 5개 중 2개는 이제 P1으로 가고, 그 키의 `created` 레코드는 P0에 남습니다.

# billing이 멤버 두 개를 시작합니다. 예전 파티션을 맡은 쪽이 느립니다.
for i in 1 2; do
  sim consume --topic orders --group billing --slow 0=2s -X max.poll.records=1 >/dev/null &
done
sleep 30
sim get reordered billing
#> 2
#: then 주문 2건에서 billing은 `created` 이벤트보다 `paid` 이벤트를 먼저 처리했습니다. 파티션을 늘리기 전에 프로듀서를 멈추고 그룹이 따라잡게 하세요.
