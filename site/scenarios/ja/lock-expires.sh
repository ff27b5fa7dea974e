#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-configs.sh --bootstrap-server localhost:9092 --alter --group packers \
  --add-config share.auto.offset.reset=earliest
sim produce --topic orders --count 1
#: start

# 梱包ワーカーふたつで共有グループを作ります。片方が、処理に 40 秒かかる注文を受け取ります。
#: ask その間に、もう片方が同じ注文を受け取ることはあるでしょうか？ | ロック中なので受け取らない | *しばらくすると受け取る
for i in 1 2; do
  sim consume --share --topic orders --group packers --work 40s >/dev/null &
done
sleep 42
sim get deliveries packers orders 0 0
#> 2
#: then ロックはデフォルトで三十秒です。それが切れたので、いまは両方が同じ注文を梱包しています。

# このままでは、どの配信でもロックが先に切れます。グループの次のロックからは一分にします。
kafka-configs.sh --bootstrap-server localhost:9092 --alter --group packers \
  --add-config share.record.lock.duration.ms=60000
sleep 80
sim get deliveries packers orders 0 0
#> 3
sim get lag packers
#> 0
#: then 配信は 3 回かかりました。二回目のロックはまだ短く、最後の回は時間内に終わりました。ロックは、バッチ全体の処理より長くなければなりません。
