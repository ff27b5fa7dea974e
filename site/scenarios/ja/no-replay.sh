#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --max-messages 3
#: start

# billing は注文を 3 件読み終えています。読み直すために、`--from-beginning` を付けてもう一度実行します。
#: ask 何件受け取るでしょう？ | すべて | *ひとつも受け取らない
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --from-beginning --timeout-ms 10000 | wc -l
#> 0
#: then このフラグが効くのは、有効なコミットがないときだけです。billing のコミットはログの末尾にあります。

# グループにメンバーがいない間に、コミットそのものを動かします。
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group billing --topic orders \
  --reset-offsets --to-earliest --execute
#: then `--execute` を付けないと、プレビューだけで終わります。

# もう一度読みます。
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group billing --max-messages 3
#> order-1 created
#> order-2 created
#> order-3 created
#: then 読み直しにフラグは要りません。グループは、コミットがどこにあっても、その位置から始めます。
