#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 3 --count 3
#: start

# billing은 주문 3건을 배치 하나로 받아 한 건에 2초씩 씁니다. `max.poll.interval.ms` 설정이 허용하는 폴링 간격은 5초뿐입니다.
#: ask 배치가 끝나면 어떻게 될까요? | 늦게 커밋한다 | *같은 배치를 또 받는다
sim consume --topic orders --group billing --work 2s --commit after \
  -X max.poll.interval.ms=5000 >/dev/null &
sleep 18.5
sim get committed billing orders 0
#> -
sim get duplicated billing
#> 2
#: then 너무 느려서 그룹에서 빠졌고 커밋에 실패했습니다. 다시 들어와 처음부터 시작했지만 이번에도 늦었습니다.

# `max.poll.records=1` 설정으로 다시 시작해 배치를 주문 1건으로 줄입니다.
kill $!; wait
sim consume --topic orders --group billing --work 2s --commit after \
  -X max.poll.interval.ms=5000 -X max.poll.records=1 --count 3
sim get committed billing orders 0
#> 3
#: then 같은 주문을 마지막으로 한 번 더 처리합니다. 이제 배치마다 제시간에 끝나고 커밋이 3까지 갔습니다.
