B="--bootstrap-server localhost:9092"
kafka-leader-election.sh
kafka-leader-election.sh --election-type preferred --all-topic-partitions
kafka-leader-election.sh $B --all-topic-partitions
kafka-leader-election.sh $B --election-type preferred
kafka-leader-election.sh $B --election-type best --all-topic-partitions
kafka-leader-election.sh $B --election-type preferred --topic t
kafka-leader-election.sh $B --election-type preferred --all-topic-partitions --partition 0
kafka-leader-election.sh $B --election-type preferred --all-topic-partitions --topic t --partition 0
kafka-leader-election.sh $B --election-type preferred --topic t --partition x
kafka-leader-election.sh $B --election-type preferred --nonsense
