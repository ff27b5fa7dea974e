kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
for c in compression.gzip.level=0 compression.lz4.level=18 compression.zstd.level=23 delete.retention.ms=-1 file.delete.delay.ms=-1 flush.messages=0 flush.ms=-1 index.interval.bytes=-1 local.retention.bytes=-3 local.retention.ms=-3 max.compaction.lag.ms=0 max.decompressed.message.bytes=-5 max.message.bytes=-1 message.timestamp.after.max.ms=-1 message.timestamp.before.max.ms=-1 min.cleanable.dirty.ratio=-1 min.compaction.lag.ms=-1 min.insync.replicas=0 remote.copy.lag.bytes=-5 remote.copy.lag.ms=-5 retention.bytes=-5 segment.index.bytes=1 segment.jitter.ms=-1 segment.ms=0; do
  kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config $c
done
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe
