#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 6 --count 6
#: start

# billing은 주문 6건의 배치를 결제하고 자동으로 커밋합니다. 그 도중에 배포가 `kill -9` 명령어로 billing을 죽입니다.
#: ask 그때까지 무엇을 커밋했을까요? | 결제를 마친 주문 | *아무것도 커밋하지 않았다
sim consume --topic orders --group billing --work 1s &
sleep 8.5; kill -9 $!
sim get processed billing
#> 4
sim get committed billing orders 0
#> -
#: then 4건을 결제했지만 아무것도 커밋하지 않았습니다. 자동 커밋은 다음 폴링을 기다리는데, 그 폴링은 배치를 다 처리한 뒤에 옵니다.

# 새 버전이 시작됩니다.
sim consume --topic orders --group billing --work 1s --count 6
sim get duplicated billing
#> 4
#: then 4건이 두 번 결제되었습니다. 그냥 `kill` 명령어라면 프로그램이 신호를 받아 커밋한 뒤에 멈출 수 있습니다. 그래도 죽는 일은 생기므로, 두 번째 결제는 아무 일도 하지 않게 만드세요.
