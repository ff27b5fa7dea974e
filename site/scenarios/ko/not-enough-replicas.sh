#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3 --config min.insync.replicas=3
sim produce --topic orders --entities 2 --count 2
#: start

# 안전을 위해 이 토픽은 `min.insync.replicas=3`입니다. 3번 브로커가 업그레이드로 멈추고, 쇼핑몰이 결제 2건을 보냅니다.
#: ask 브로커 두 대는 아직 실행 중입니다. 결제는 어떻게 될까요? | 기록된다 | *거부된다
sim broker stop 3
sim produce --topic orders --entities 2 --count 2 --events paid &
sleep 10
sim get acknowledged orders
#> 2
#: then `acks=all` 쓰기에는 동기화된 레플리카가 3개, 즉 전부 필요합니다. 그래서 한 대만 재시작해도 이런 쓰기가 멈춥니다. 프로듀서는 계속 재시도합니다.

# `min.insync.replicas` 값을 2로 낮춥니다.
kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic orders \
  --add-config min.insync.replicas=2
wait
sim get acknowledged orders
#> 4
#: then 결제가 기록되었습니다. 레플리카 3개에 최솟값 2이면 브로커 한 대가 빠져도 모든 쓰기에 복사본이 하나 더 있습니다.
