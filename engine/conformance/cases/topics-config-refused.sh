kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention=1
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms=
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms=1=2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms=7d
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms=-2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config retention.ms=1,segment.ms=2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config segment.bytes=100
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config cleanup.policy=shred
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config 'cleanup.policy=[compact,delete]'
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config min.compaction.lag.ms=10 --config max.compaction.lag.ms=5
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config message.format.version=2.8
kafka-topics.sh --bootstrap-server localhost:9092 --list
