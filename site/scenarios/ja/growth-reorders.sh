#!kafka view=log,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 5 --count 5 --events created
#: start

# 新しい注文 5 件が billing を待っています。トピックにふたつ目のパーティションを追加し、そのあと支払いが届きます。
#: ask 支払いは、それぞれの注文と同じパーティションに入るでしょうか？ | キーが同じなので入る | *入らないものもある
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic orders --partitions 2
sim produce --topic orders --entities 5 --count 5 --events paid
sim get split orders
#> 2
#: then キーの行き先はパーティション数によって変わります。キー 5 個のうち 2 個は P1 に入るようになり、その `created` のレコードは P0 に残ります。

# billing がメンバーをふたつ起動します。古いパーティションの担当は処理が遅めです。
for i in 1 2; do
  sim consume --topic orders --group billing --slow 0=2s -X max.poll.records=1 >/dev/null &
done
sleep 30
sim get reordered billing
#> 2
#: then 2 件の注文で、billing は `created` より先に `paid` を処理しました。パーティションを増やす前に、プロデューサーを止めてグループを追いつかせましょう。
