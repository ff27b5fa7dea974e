#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing -X auto.offset.reset=latest >/dev/null &
sleep 10
#: start

# billing은 `auto.offset.reset=latest` 설정으로 실행 중입니다. 토픽에 두 번째 파티션이 생기고 주문 5건이 들어옵니다.
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
sim produce --topic orders --entities 5 --count 5
sleep 10
sim get end orders 1
#> 2
#: then billing은 새 파티션을 아직 모릅니다. 거기에는 주문 2건이 기다리고 있습니다.

# 5분 안에 billing이 메타데이터를 갱신하고 새 파티션을 받습니다.
#: ask 거기 있는 주문은 어떻게 될까요? | 늦게 처리된다 | *건너뛴다
sleep 5m
sim get skipped billing
#> 2
#: then 그 파티션에는 billing의 커밋이 없어서 `latest` 설정에 따라 끝에서 시작했습니다. `earliest`였다면 읽었을 것입니다.
