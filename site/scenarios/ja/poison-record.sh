#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic dead-letters
sim produce --topic orders --entities 4 --count 4
#: show topic=orders group=billing
#: start

# billing のコードが `order-3` で例外を投げ、サービスが終了します。すぐに再起動されます。
#: ask どうなるでしょう？ | 次の注文から続ける | *同じ注文で失敗する
! sim consume --topic orders --group billing --fail order-3
! sim consume --topic orders --group billing --fail order-3
sim get pending billing
#> 2
#: then コミットがそのレコードを越えていないので、再起動のたびに同じレコードを受け取ります。

# 処理できないレコードは、billing が別のトピックへ送るようにします。
sim consume --topic orders --group billing --fail order-3 --on-error dead-letter=dead-letters
sim get pending billing
#> 0
sim get records dead-letters
#> 1
#: then パーティションがまた動き出しました。`dead-letters` に入った注文は、誰かが確認しなければなりません。
