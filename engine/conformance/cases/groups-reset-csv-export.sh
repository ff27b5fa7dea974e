B="--bootstrap-server localhost:9092"
plan() { kafka-consumer-groups.sh $B --reset-offsets --to-earliest --export --dry-run "$@"; }
# Names of 24 and 25 characters.
for t in t a23456789-123456789-1234 a23456789-123456789-12345; do kafka-topics.sh $B --create --topic $t; done
plan --group g --topic a23456789-123456789-1234 --topic a23456789-123456789-12345 --topic t
# No two of these groups share a hash bucket, within which Kafka's order varies.
groups=(--group 'two words' --group 'a,b' --group 'say "hi"' --group 'a+b' --group '#1' --group 'a/b:c=d@e' --group 'back\slash')
plan --topic t "${groups[@]}" | tee plan.csv
kafka-consumer-groups.sh $B --reset-offsets --from-file plan.csv --execute "${groups[@]}"
plan --topic t --group 請求 --group 007 --group 請求請求請求請求請求請求請求請求請求請求請求請求請
