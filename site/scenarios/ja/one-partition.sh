#!kafka view=log,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
#: start

# トピックにはパーティションが 3 つあります。ショップがキーなしで注文を 12 件送ります。
#: ask どこに入るでしょう？ | 各パーティションに順番に | *すべてひとつのパーティションに
sim produce --topic orders --entities 12 --count 12 --key none
sim get fullest orders
#> 12
#: then キーがないと、Java のプロデューサーはバッチひとつ分のバイト数を送るまで同じパーティションを使います。量が多ければ均等になります。

# 注文 ID をキーにして、支払いを 12 件送ります。
sim produce --topic orders --entities 12 --count 12 --events paid
kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic orders
#> orders:0:17
#> orders:1:4
#> orders:2:3
#: then 今度はキーのハッシュ値でパーティションが決まるので、少ないレコードでも分散します。P0 が長いのは、先ほどの注文 12 件があるからです。
