B="--bootstrap-server localhost:9092"
kafka-metadata-quorum.sh $B describe --status
kafka-metadata-quorum.sh $B describe --replication
kafka-metadata-quorum.sh $B describe --replication --human-readable
kafka-metadata-quorum.sh $B describe
kafka-metadata-quorum.sh $B describe --status --replication
kafka-metadata-quorum.sh $B describe --status --human-readable
kafka-metadata-quorum.sh $B
kafka-metadata-quorum.sh describe --status
