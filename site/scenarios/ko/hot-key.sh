#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
for i in 1 2 3; do
  sim consume --topic orders --group billing --work 200ms -X max.poll.records=5 >/dev/null &
done
sleep 10
#: start

# billing의 멤버 셋이 각각 초당 5건을 처리할 수 있습니다. 쇼핑몰은 초당 9건을 보내는데, 대부분 대형 주문 하나의 이벤트입니다.
#: ask billing은 따라갈 수 있을까요? | 여유 있게 따라간다 | *따라가지 못한다
sim produce --topic orders --rate 9 --hot 90 &
sleep 30
sim capacity --group billing | head -n 1
#> in=9 out=5.6 pace=falling-behind drain=never
#: then 그 주문은 키가 하나이므로 파티션 하나로 가고, 그것을 읽는 멤버도 하나입니다. 다른 멤버는 도울 수 없고 파티션을 늘려도 소용없습니다.

# 같은 양을 여러 키에 나누어 보냅니다.
kill $!
sim produce --topic orders --rate 9 &
sleep 20
sim capacity --group billing | head -n 1
#> in=9 out=11 pace=catching-up drain=32s
#: then billing이 따라잡고 있습니다. 관련된 이벤트의 순서를 지킬 수 있는 가장 세밀한 키를 고르세요.
