#!kafka view=flow,processed,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim produce --topic orders --entities 5 --count 5
#: start

# billing はカードに課金する前にバッチをコミットします。この 5 件の注文の途中でクラッシュします。
#: ask そのときのラグは？ | まだ課金していない注文の数 | *ゼロ
sim consume --topic orders --group billing --work 1s --commit before &
sleep 6.5; kill -9 $!
sim get processed billing
#> 2
sim get lag billing
#> 0
#: then 課金したのは 2 件で、ラグは 0 です。ラグが測るのはコミットであって、処理ではありません。

# billing を再起動します。
sim consume --topic orders --group billing --work 1s --commit before
sim get skipped billing
#> 3
#: then コミットの位置から始めるので、3 件は課金されないままです。処理の後にコミットすれば、クラッシュしても欠落ではなく重複になります。
