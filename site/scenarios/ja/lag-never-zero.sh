#!kafka view=log,groups,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 1
sim consume --topic orders --group billing --commit after >/dev/null &
sleep 5
#: start

# ショップがトランザクションで注文を 3 件送ります。billing はひとつ処理するたびに、その次のオフセットをコミットします。
#: ask 落ち着いた後のラグは？ | 0 | *1 | 3
sim produce --topic orders --entities 3 --count 3 --rate 1 --transactional-id shop -X linger.ms=0
sleep 20
sim get lag billing
#> 1
#: then トランザクションはマーカーで終わります。図の `commit` がそれです。マーカーはオフセットをひとつ使いますが、プログラムには届きません。

# billing がまだ処理していない注文を数えます。
sim get pending billing
#> 0
kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group billing
#: then ひとつもありません。トランザクションで書かれるパーティションは、ラグ 1 のまま落ち着くことがあります。アラートは増え続けるラグに出しましょう。
