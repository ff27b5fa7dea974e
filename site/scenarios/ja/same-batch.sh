#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 3 --count 3
#: start

# billing は注文 3 件をひとつのバッチで受け取り、1 件に 2 秒かけます。`max.poll.interval.ms` が許すポーリングの間隔は 5 秒だけです。
#: ask バッチの後はどうなるでしょう？ | 遅れてコミットする | *同じバッチをまた受け取る
sim consume --topic orders --group billing --work 2s --commit after \
  -X max.poll.interval.ms=5000 >/dev/null &
sleep 18.5
sim get committed billing orders 0
#> -
sim get duplicated billing
#> 2
#: then 遅すぎてグループから外れ、コミットに失敗しました。再び参加して最初からやり直しましたが、今回も間に合いません。

# `max.poll.records=1` で再起動し、バッチを注文 1 件にします。
kill $!; wait
sim consume --topic orders --group billing --work 2s --commit after \
  -X max.poll.interval.ms=5000 -X max.poll.records=1 --count 3
sim get committed billing orders 0
#> 3
#: then 同じ注文を処理し直すのは、これが最後です。どのバッチも時間内に終わり、コミットが 3 まで進みました。
