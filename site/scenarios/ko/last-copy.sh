#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3
sim broker stop 2
sim broker stop 3
#: start

# 브로커 세 대 중 두 대가 멈춰 있습니다. 쇼핑몰이 `acks=all` 설정으로 주문 3건을 보냅니다.
#: ask 확인 응답을 받을까요? | *받는다 | 복사본 두 개가 모자라서 받지 못한다
sim produce --topic orders --entities 3 --count 3 -X acks=all
sim get acknowledged orders
#> 3
#: then “all”은 동기화된 레플리카 전부를 뜻합니다. 지금은 리더뿐이고, 기본 설정에서는 하나면 충분합니다.

# 리더의 전원이 나갑니다. 그 뒤 세 대가 모두 돌아옵니다.
sim broker powercut 1
for id in 1 2 3; do sim broker start $id; done
sim get lost orders
#> 3
#: then 유일한 복사본은 아직 디스크에 기록되지 않았습니다. `min.insync.replicas=2` 설정이었다면 확인 응답 없이 주문이 거부되었을 것입니다.
