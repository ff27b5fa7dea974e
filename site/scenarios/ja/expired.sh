#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1 --config retention.ms=3600000
sim produce --topic orders --entities 8 --count 8
sim consume --topic orders --group billing --count 3
#: start

# このトピックはレコードを一時間保持します。billing は注文を 5 件残して止まり、そのまま二時間たちます。
#: ask Kafka は未読の注文を取っておくでしょうか？ | コミットされるまで取っておく | *取っておかない
sim get lag billing
#> 5
sleep 2h
sim get records orders
#> 0
#: then 保持は古さとサイズで決まります。グループのコミットは見ません。ラグは、削除された 5 件をまだ数えています。

# billing が復帰し、支払いが 2 件届きます。
sim produce --topic orders --entities 2 --count 2 --events paid
sim consume --topic orders --group billing --count 2
sim get skipped billing
#> 5
#: then billing は `auto.offset.reset=earliest` に従い、残っている最も古いレコードへ飛びます。あの 5 件を見ることはありません。`retention.ms` は、最も長い停止より長くしましょう。
