kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a --config cleanup.policy=compact --config retention.ms=-1 --config segment.bytes=1048576 --config max.message.bytes=2000 --config min.cleanable.dirty.ratio=0.01 --config delete.retention.ms=100 --config segment.ms=100 --config min.compaction.lag.ms=0
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic b --config cleanup.policy=compact,delete --config compression.type=lz4 --config min.insync.replicas=2 --config message.timestamp.type=LogAppendTime --config preallocate=TRUE
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic c --config 'retention.ms = 007' --config retention.bytes=1 --config retention.bytes=+2 --config min.cleanable.dirty.ratio=1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic d --config 'cleanup.policy=delete, compact' --config min.cleanable.dirty.ratio=1e-4
kafka-topics.sh --bootstrap-server localhost:9092 --describe
