#!kafka view=brokers,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --replica-assignment 1:2:3 --config min.insync.replicas=3
sim produce --topic orders --entities 2 --count 2
#: start

# 安全のため、このトピックは `min.insync.replicas=3` です。ブローカー 3 がアップグレードで止まり、ショップが支払いを 2 件送ります。
#: ask ブローカーはまだふたつ動いています。支払いはどうなるでしょう？ | 書き込まれる | *拒否される
sim broker stop 3
sim produce --topic orders --entities 2 --count 2 --events paid &
sleep 10
sim get acknowledged orders
#> 2
#: then `acks=all` の書き込みには同期レプリカが 3 つ、つまり全部必要です。そのため、ひとつ再起動するだけで止まります。プロデューサーは再試行を続けています。

# `min.insync.replicas` を 2 に下げます。
kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic orders \
  --add-config min.insync.replicas=2
wait
sim get acknowledged orders
#> 4
#: then 支払いが書き込まれました。レプリカ 3、最小数 2 なら、ブローカーがひとつ止まっても、どの書き込みにもコピーがもうひとつあります。
