#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
#: start

# 토픽에 파티션이 3개 있습니다. 쇼핑몰이 키 없이 주문 12건을 보냅니다.
#: ask 어디로 갈까요? | 파티션마다 차례로 | *모두 한 파티션으로
sim produce --topic orders --entities 12 --count 12 --key none
sim get fullest orders
#> 12
#: then 키가 없으면 Java 프로듀서는 배치 하나만큼의 바이트를 보낼 때까지 한 파티션을 씁니다. 트래픽이 많으면 고르게 퍼집니다.

# 주문 ID를 키로 삼아 결제 12건을 보냅니다.
sim produce --topic orders --entities 12 --count 12 --events paid
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:17
#> orders:1:4
#> orders:2:3
#: then 이제 키의 해시가 파티션을 정하므로 레코드가 몇 건뿐이어도 퍼집니다. P0이 긴 것은 앞서 보낸 주문 12건이 있기 때문입니다.
