#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3
sim broker slow 2 20s
sim broker slow 3 20s
#: start

# 今日はフォロワーが遅れ気味です。ショップが `acks=1` で注文を 3 件送ります。
sim produce --topic orders --entities 3 --count 3 -X acks=1
sim get acknowledged orders
#> 3
#: then 3 件すべてに確認応答が返りました。持っているのはリーダーだけです。

# リーダーがクラッシュし、フォロワーが引き継ぎます。
#: ask 注文はどうなるでしょう？ | 新しいリーダーが取りに行く | プロデューサーが送り直す | *失われる
sim broker kill 1
sleep 12
sim get lost orders
#> 3
#: then 新しいリーダーはその注文を持っていません。プロデューサーは届いたと聞いているので、再試行しません。

# `acks=all` で送り直し、新しいリーダーもクラッシュさせます。
sim produce --topic orders --entities 3 --count 3 -X acks=all
sim broker kill 2
sleep 12
sim get records orders
#> 3
#: then 今回の確認応答は同期中の全レプリカを待ったので、ブローカー 3 に 3 件すべてがあります。
