#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing -X isolation.level=read_committed >/dev/null &
sleep 5
#: start

# プロデューサーがトランザクションの途中でクラッシュします。別のプロデューサーが、トランザクションなしで支払いを 2 件送ります。
#: ask billing は `read_committed` で読んでいます。支払いを受け取るでしょうか？ | トランザクションの外なので受け取る | *まだ受け取らない
sim produce --topic orders --rate 1 --transactional-id shop &
sleep 1.5; kill -9 $!
sim produce --topic orders --entities 2 --count 2 --events paid
sleep 5
sim get processed billing
#> 0
#: then 開いている最も古いトランザクションの先頭で止まります。その後ろのレコードを誰が書いたかは関係ありません。

# クラッシュしたプロデューサーを、同じトランザクション ID で再起動します。
sim produce --topic orders --count 0 --transactional-id shop
sleep 5
sim get processed billing
#> 2
#: then 開いていたトランザクションがアボートされ、billing は支払い 2 件を受け取りました。再起動しなければ、`transaction.timeout.ms` が過ぎるまで待つことになります。
