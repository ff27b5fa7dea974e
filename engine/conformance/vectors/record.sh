#!/usr/bin/env bash
# Records where real clients put keys and keyless records, as recordings/*.tsv.
# Usage: record.sh DIR, while cluster.sh runs in DIR.
set -euo pipefail
home=$(cd "${1:?usage: record.sh DIR}" && pwd)
cd "$(dirname "$0")"
PATH=$home/bin:$PATH
topics=(kafka-topics --bootstrap-server localhost:9092)
work=$(mktemp -d)
trap 'rm -r "$work"; "${topics[@]}" --delete --if-exists --topic "vectors-.*"' EXIT

"$home/java" Vectors.java murmur2 keys.txt >../recordings/murmur2.tsv

# librdkafka places an empty key at random.
grep . keys.txt >"$work/keys"
columns=("$work/keys")
for count in 3 6 7 12 100; do
  "${topics[@]}" --create --topic "vectors-$count" --partitions "$count" >/dev/null
  awk '{ print $0 "\t" NR }' "$work/keys" | kcat -b localhost:9092 -P -t "vectors-$count" -K '\t'
  kcat -b localhost:9092 -C -t "vectors-$count" -e -q -f '%s\t%p\n' | sort -n | cut -f2 >"$work/$count"
  columns+=("$work/$count")
done
{
  printf 'key\tpartition of 3\tof 6\tof 7\tof 12\tof 100\n'
  paste "${columns[@]}"
} >../recordings/librdkafka.tsv

"$home/java" Vectors.java sticky vectors-12 >../recordings/sticky.tsv
go run -C sarama . <keys.txt >../recordings/sarama.tsv
