#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
echo order-3:created | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
#: show key=order-3
#: start

# Java 서비스가 `order-3` 주문을 만들었습니다. C 클라이언트인 librdkafka를 쓰는 서비스가 같은 키로 그 결제를 보냅니다.
#: ask 결제는 어디로 갈까요? | 같은 파티션 | *다른 파티션
echo order-3:paid | kcat -P -b localhost:9092 -t orders -K:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:1
#> orders:1:0
#> orders:2:1
#: then 파티션은 클라이언트가 고릅니다. 키를 해시할 때 기본으로 Java는 murmur2, librdkafka는 CRC32를 씁니다.

# librdkafka에 Java와 같은 해시를 지정하고 발송 이벤트를 보냅니다.
echo order-3:shipped | kcat -P -b localhost:9092 -t orders -K: -X partitioner=murmur2_random
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:2
#> orders:1:0
#> orders:2:1
#: then `shipped` 이벤트는 `created` 이벤트와 같은 파티션으로 갔고, `paid` 이벤트는 그대로 있습니다. 한 토픽의 프로듀서는 모두 같은 파티셔너를 써야 합니다.
