B="--bootstrap-server localhost:9092"
kafka-reassign-partitions.sh
kafka-reassign-partitions.sh $B
kafka-reassign-partitions.sh --list
kafka-reassign-partitions.sh $B --list --verify
kafka-reassign-partitions.sh $B --execute
kafka-reassign-partitions.sh $B --verify
kafka-reassign-partitions.sh $B --cancel
kafka-reassign-partitions.sh $B --generate
kafka-reassign-partitions.sh $B --list --throttle 5
kafka-reassign-partitions.sh $B --nonsense
