#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 6 --count 6
#: start

# billing は注文 6 件のバッチに課金し、自動でコミットします。その途中で、デプロイが `kill -9` で billing を止めます。
#: ask その時点で何をコミットしているでしょう？ | 課金を終えた注文 | *何もコミットしていない
sim consume --topic orders --group billing --work 1s &
sleep 8.5; kill -9 $!
sim get processed billing
#> 4
sim get committed billing orders 0
#> -
#: then 4 件に課金しましたが、何もコミットしていません。自動コミットは次のポーリングを待ち、それはバッチ全体の処理の後です。

# 新しいバージョンが起動します。
sim consume --topic orders --group billing --work 1s --count 6
sim get duplicated billing
#> 4
#: then 4 件が二重に課金されました。普通の `kill` なら、プログラムはそれを捕捉し、コミットしてから止まれます。それでもクラッシュは起きるので、二度目の課金では何も起きないようにしましょう。
