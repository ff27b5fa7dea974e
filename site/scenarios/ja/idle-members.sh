#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
bill() { sim consume --topic orders --group billing --work 500ms -X max.poll.records=1 >/dev/null; }
bill &
sim produce --topic orders --rate 3 &
sleep 15
#: start

# billing が注文に追いつけません。シェル関数 `bill` で、メンバーをさらにふたつ起動します。
#: ask 三つのうち、いくつが働くでしょう？ | 三つとも | *ひとつ
bill & bill &
sleep 15
sim get idle billing
#> 2
#: then グループが分け合うのはレコードではなくパーティションです。このトピックにはひとつしかないので、メンバー 2 つがアイドルです。

# パーティションを 3 つに増やし、クライアントが気づくまで五分待ちます。
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 3
sleep 310
sim get idle billing
#> 0
#: then どのメンバーもパーティションを持ちました。ただし、たまった分は P0 に残り、一部のキーは行き先が変わります。
