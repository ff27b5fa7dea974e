#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing -X isolation.level=read_committed >/dev/null &
sleep 5
#: start

# 프로듀서 하나가 트랜잭션 도중에 비정상 종료됩니다. 다른 프로듀서가 트랜잭션 없이 결제 2건을 보냅니다.
#: ask billing은 `read_committed`로 읽습니다. 결제를 받을까요? | 트랜잭션 밖이므로 받는다 | *아직 받지 못한다
sim produce --topic orders --rate 1 --transactional-id shop &
sleep 1.5; kill -9 $!
sim produce --topic orders --entities 2 --count 2 --events paid
sleep 5
sim get processed billing
#> 0
#: then 열린 트랜잭션 중 가장 오래된 것의 첫 레코드에서 멈춥니다. 그 뒤의 레코드를 누가 썼는지는 상관없습니다.

# 비정상 종료된 프로듀서를 같은 트랜잭션 ID로 다시 시작합니다.
sim produce --topic orders --count 0 --transactional-id shop
sleep 5
sim get processed billing
#> 2
#: then 열려 있던 트랜잭션이 중단되고 billing이 결제 2건을 받았습니다. 다시 시작하지 않았다면 `transaction.timeout.ms` 시간이 지날 때까지 기다렸을 것입니다.
