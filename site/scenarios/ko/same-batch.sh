#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 6 --count 6
#: start

# billing은 주문 6건에 일 초씩 씁니다. `max.poll.interval.ms` 설정은 배치 하나에 사 초만 허용합니다.
#: ask 배치가 끝나면 어떻게 될까요? | 늦게 커밋한다 | *같은 배치를 또 받는다
sim consume --topic orders --group billing --work 1s --commit after \
  -X max.poll.interval.ms=4000 >/dev/null &
sleep 22
sim get committed billing orders 0
#> -
sim get duplicated billing
#> 6
#: then 폴링이 너무 늦어 그룹에서 빠지고 커밋에 실패합니다. 그러고는 다시 들어와 처음부터 시작합니다.

# 배치를 2건으로 줄여 다시 시작합니다.
kill $!; wait
sim consume --topic orders --group billing --work 1s --commit after \
  -X max.poll.interval.ms=4000 -X max.poll.records=2 --count 6
sim get committed billing orders 0
#> 6
#: then 이제 배치마다 제시간에 끝나고 커밋이 6까지 갔습니다.
