#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-configs.sh --bootstrap-server localhost:9092 --alter --group packers \
  --add-config share.auto.offset.reset=earliest
sim produce --topic orders --count 1
#: start

# 포장 워커 둘이 공유 그룹을 이룹니다. 하나가 처리에 40초 걸리는 주문을 받습니다.
#: ask 그동안 다른 워커가 같은 주문을 받을 수 있을까요? | 잠겨 있어서 받지 못한다 | *조금 지나면 받는다
for i in 1 2; do
  sim consume --share --topic orders --group packers --work 40s >/dev/null &
done
sleep 42
sim get deliveries packers orders 0 0
#> 2
#: then 잠금은 기본으로 삼십 초입니다. 잠금이 만료되어 지금은 둘 다 같은 주문을 포장하고 있습니다.

# 이대로면 전달할 때마다 잠금이 먼저 만료됩니다. 그룹의 다음 잠금부터는 일 분으로 늘립니다.
kafka-configs.sh --bootstrap-server localhost:9092 --alter --group packers \
  --add-config share.record.lock.duration.ms=60000
sleep 80
sim get deliveries packers orders 0 0
#> 3
sim get lag packers
#> 0
#: then 전달이 3번 필요했습니다. 두 번째는 아직 잠금이 짧았고, 마지막은 제시간에 끝났습니다. 잠금은 배치 전체의 처리보다 길어야 합니다.
