#!kafka view=flow,terminal
kafka-topics.sh --bootstrap-server localhost:9092 --create \
  --topic orders --partitions 3
for i in 1 2 3; do
  sim consume --topic orders --group billing --work 200ms -X max.poll.records=5 >/dev/null &
done
sleep 10
#: start

# billing の三つのメンバーは、それぞれ毎秒 5 件を処理できます。ショップは毎秒 9 件を送り、その大半はひとつの大口注文のものです。
#: ask billing は追いつけるでしょうか？ | 余裕で追いつける | *追いつけない
sim produce --topic orders --rate 9 --hot 90 &
sleep 30
sim capacity --group billing | head -n 1
#> in=9 out=5.6 pace=falling-behind drain=never
#: then その注文のキーはひとつなので、ひとつのパーティションに入り、それを読むメンバーもひとつです。ほかのメンバーは手伝えず、パーティションを増やしても変わりません。

# 同じ量を、多くのキーに分散して送ります。
kill $!
sim produce --topic orders --rate 9 &
sleep 20
sim capacity --group billing | head -n 1
#> in=9 out=11 pace=catching-up drain=32s
#: then billing が追いつき始めました。関連するイベントの順序を保てる範囲で、いちばん細かいキーを選びましょう。
