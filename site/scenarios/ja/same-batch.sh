#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 6 --count 6
#: start

# billing は 6 件の注文に一秒ずつかけます。`max.poll.interval.ms` が許すのは、バッチあたり四秒だけです。
#: ask バッチの後はどうなるでしょう？ | 遅れてコミットする | *同じバッチをまた受け取る
sim consume --topic orders --group billing --work 1s --commit after \
  -X max.poll.interval.ms=4000 >/dev/null &
sleep 22
sim get committed billing orders 0
#> -
sim get duplicated billing
#> 6
#: then ポーリングが遅すぎてグループから外れ、コミットに失敗します。そして再び参加し、最初からやり直します。

# バッチを 2 件にして再起動します。
kill $!; wait
sim consume --topic orders --group billing --work 1s --commit after \
  -X max.poll.interval.ms=4000 -X max.poll.records=2 --count 6
sim get committed billing orders 0
#> 6
#: then どのバッチも時間内に終わり、コミットが 6 まで進みました。
