#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3
sim broker stop 2
sim broker stop 3
#: start

# ブローカー三台のうち二台が止まっています。ショップが `acks=all` で注文を 3 件送ります。
#: ask 確認応答は返るでしょうか？ | *返る | コピーがふたつ足りないので返らない
sim produce --topic orders --entities 3 --count 3 -X acks=all
sim get acknowledged orders
#> 3
#: then 「all」とは、同期中のレプリカすべてのことです。いまはリーダーだけで、デフォルトではひとつで足ります。

# リーダーの電源が落ちます。そのあと三台とも復帰します。
sim broker powercut 1
for id in 1 2 3; do sim broker start $id; done
sim get lost orders
#> 3
#: then 唯一のコピーは、まだディスクに届いていませんでした。`min.insync.replicas=2` なら、確認応答を返さずに注文を拒否していました。
