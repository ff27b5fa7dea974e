#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing -X auto.offset.reset=latest >/dev/null &
sleep 10
#: start

# billing は `auto.offset.reset=latest` で動いています。トピックにふたつ目のパーティションを追加し、注文が 5 件届きます。
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
sim produce --topic orders --entities 5 --count 5
sleep 10
sim get end orders 1
#> 2
#: then billing は新しいパーティションをまだ知りません。そこでは注文が 2 件待っています。

# 5 分以内に billing はメタデータを更新し、新しいパーティションを受け取ります。
#: ask そこにある注文はどうなるでしょう？ | 遅れて処理される | *スキップされる
sleep 5m
sim get skipped billing
#> 2
#: then そこには billing のコミットがなかったので、`latest` により末尾から始まりました。`earliest` なら読めていました。
