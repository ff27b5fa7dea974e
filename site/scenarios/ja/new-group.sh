#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
printf 'order-%s created\n' 1 2 3 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders
#: start

# トピックには注文が 3 件あります。新しいグループ `email` が、デフォルト設定のまま読みます。
#: ask 何件受け取るでしょう？ | すべて | *ひとつも受け取らない
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --timeout-ms 10000 | wc -l
#> 0
#: then コミットのないグループの開始位置は `auto.offset.reset` で決まります。デフォルトは `latest`、つまりログの末尾です。ターミナルのエラーは、何も届かなかったという意味にすぎません。

# グループは末尾をコミットしました。そのコミットを先頭に動かして、もう一度読みます。
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --group email --topic orders \
  --reset-offsets --to-earliest --execute
kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders \
  --group email --max-messages 3
#> order-1 created
#> order-2 created
#> order-3 created
#: then 注文はずっとそこにありました。新しいグループには、初回の実行より前に `auto.offset.reset=earliest` を設定しましょう。
