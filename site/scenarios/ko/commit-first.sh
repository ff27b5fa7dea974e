#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 5 --count 5
#: start

# billing은 카드를 결제하기 전에 배치를 커밋합니다. 이 주문 5건을 처리하는 도중에 죽습니다.
#: ask 그때 랙은 얼마일까요? | 아직 결제하지 않은 주문 수 | *0
sim consume --topic orders --group billing --work 1s --commit before &
sleep 6.5; kill -9 $!
sim get processed billing
#> 2
sim get lag billing
#> 0
#: then 2건을 결제했고 랙은 0입니다. 랙이 재는 것은 커밋이지 처리가 아닙니다.

# billing을 다시 시작합니다.
sim consume --topic orders --group billing --work 1s --commit before
sim get skipped billing
#> 3
#: then 커밋에서 시작하므로 3건은 끝내 결제되지 않습니다. 처리한 뒤에 커밋하면 죽더라도 유실 대신 중복이 생깁니다.
