#!kafka view=log,producers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
#: start

# 冪等でないプロデューサーが支払いをひとつ送ります。ブローカーは書き込みますが、応答が失われます。
#: ask 支払いはログに何回入るでしょう？ | 1 回 | *2 回
sim net drop-ack
sim produce --topic orders --count 1 --events paid -X enable.idempotence=false
sim get records orders
#> 2
#: then プロデューサーには、失われたのが応答なのかリクエストなのか分かりません。そこで支払いを送り直しました。

# もう一度、応答が失われるようにします。今度は冪等なプロデューサーが、発送イベントをひとつ送ります。
sim net drop-ack
sim produce --topic orders --count 1 --events shipped -X enable.idempotence=true
sim get containing orders shipped
#> 1
#: then 今回も再試行しましたが、ブローカーはシーケンス番号で同じバッチだと見抜きました。冪等性のデフォルトは、Java クライアントでは有効、librdkafka では無効です。
