#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing >/dev/null &
sleep 10
#: start

# billing がクラッシュし、すぐに再起動されます。そのあと注文が 3 件届きます。
#: ask 20 秒後には何件処理しているでしょう？ | すべて | *ひとつも処理していない
kill -9 $!
sim consume --topic orders --group billing >/dev/null &
sim produce --topic orders --entities 3 --count 3
sleep 20
sim get processed billing
#> 0
#: then クラッシュしたメンバーは、離脱を伝えていません。グループはまだそのメンバーを待っています。

# クラッシュしたメンバーのセッションがタイムアウトするまで待ちます。その長さは `session.timeout.ms` で決まります。
sleep 30
sim get processed billing
#> 3
#: then 新しいメンバーがやっとパーティションを受け取りました。このような classic プロトコルのグループでは、同じ `group.instance.id` を使えば、すぐに古いメンバーと入れ替われたはずです。
