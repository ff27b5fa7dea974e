#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing >/dev/null &
sleep 10
#: start

# billing이 비정상 종료되고 곧바로 다시 시작됩니다. 이어서 주문 3건이 들어옵니다.
#: ask 20초 뒤에는 몇 건을 처리했을까요? | 전부 | *하나도 처리하지 못했다
kill -9 $!
sim consume --topic orders --group billing >/dev/null &
sim produce --topic orders --entities 3 --count 3
sleep 20
sim get processed billing
#> 0
#: then 비정상 종료된 멤버는 떠난다고 알리지 못했습니다. 그룹은 아직 그 멤버를 기다립니다.

# 비정상 종료된 멤버의 세션이 만료될 때까지 기다립니다. 그 시간은 `session.timeout.ms` 설정이 정합니다.
sleep 30
sim get processed billing
#> 3
#: then 새 멤버가 드디어 파티션을 받았습니다. 이런 classic 프로토콜 그룹에서는 같은 `group.instance.id` 값을 썼다면 곧바로 이전 멤버의 자리를 이어받았을 것입니다.
