kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partitions 1
for c in colour=blue retention.ms=1.5 retention.ms=99999999999999999999 segment.bytes=3000000000 preallocate=yes min.cleanable.dirty.ratio=half min.cleanable.dirty.ratio=1.5 compression.type=GZIP message.timestamp.type=Now 'cleanup.policy=[delete,delete]' leader.replication.throttled.replicas=all remote.storage.enable=true; do
  kafka-configs.sh --bootstrap-server localhost:9092 --topic t --alter --add-config $c
done
kafka-configs.sh --bootstrap-server localhost:9092 --topic t --describe
