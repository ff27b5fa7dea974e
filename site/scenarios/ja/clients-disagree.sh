#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
echo order-3:created | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \
  --reader-property parse.key=true --reader-property key.separator=:
#: show key=order-3
#: start

# Java のサービスが `order-3` を作成しました。C のクライアント librdkafka を使うサービスが、同じキーでその支払いを送ります。
#: ask 支払いはどこに入るでしょう？ | 同じパーティション | *別のパーティション
echo order-3:paid | kcat -P -b localhost:9092 -t orders -K:
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:1
#> orders:1:0
#> orders:2:1
#: then パーティションを選ぶのはクライアントです。デフォルトでは、キーのハッシュに Java は murmur2 を、librdkafka は CRC32 を使います。

# librdkafka に Java と同じハッシュを指定して、発送イベントを送ります。
echo order-3:shipped | kcat -P -b localhost:9092 -t orders -K: -X partitioner=murmur2_random
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:2
#> orders:1:0
#> orders:2:1
#: then `shipped` は `created` と同じパーティションに入り、`paid` は元の場所のままです。トピックのプロデューサーは、すべて同じパーティショナーにそろえます。
