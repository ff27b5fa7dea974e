B="--bootstrap-server localhost:9094"
member() { exec kafka-console-consumer.sh $B --topic t --group $1 --formatter-property print.offset=true --command-property auto.offset.reset=$1 >$1 2>$1.err; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2
for policy in earliest latest none; do kafka-consumer-groups.sh $B --group $policy --topic t --reset-offsets --to-earliest --execute >/dev/null; done
printf 'a\nb\n' | kcat -b localhost:9094 -P -t t
sim broker stop 2
printf 'c\nd\n' | kcat -b localhost:9094 -P -t t
member earliest & first=$!; member latest & second=$!; member none & third=$!
until [ "$(cat earliest latest none 2>/dev/null | wc -l)" = 12 ]; do sleep 1; done
sim broker stop 1
sim broker start 2
kafka-leader-election.sh $B --election-type unclean --topic t --partition 0
wait $third
sleep 5
printf 'x\ny\nz\n' | kcat -b localhost:9094 -P -t t
until grep -q z earliest && grep -q z latest; do sleep 1; done
kill $first $second; wait
grep . earliest latest none
grep -E 'LogTruncationException|Processed' none.err
