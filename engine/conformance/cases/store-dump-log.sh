# Sizes, positions and sequences of known batches.
B="--bootstrap-server localhost:9092,localhost:9093,localhost:9094"
T=store-dump-log
put() { kafka-console-producer.sh $B --topic $T "$@"; }
kafka-topics.sh $B --create --topic $T --replica-assignment 1
# With --sync, each record is a batch of its own.
printf 'a\nbb\n' | put --sync
printf 'k1:one\nk2:two\nk3:three\n' | put --timeout 20000 --reader-property parse.key=true --reader-property key.separator=: --command-property enable.idempotence=false
printf 'h:v\tk\tNULL\n' | put --reader-property parse.key=true --reader-property parse.headers=true --reader-property null.marker=NULL
kafka-dump-log.sh --files /var/lib/kafka/1/$T-0/00000000000000000000.log --print-data-log >dump; echo "exit $?"
# A record's time is stored as a difference from its batch's, so the size of a batch of several can vary.
sed 's/ producerId: [0-9][0-9]*/ producerId: N/; s/ CreateTime: [0-9]*//; s/ crc: [0-9]*//' dump
