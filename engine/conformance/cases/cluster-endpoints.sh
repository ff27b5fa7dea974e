B="--bootstrap-server localhost:9092"
kafka-cluster.sh cluster-id $B
kafka-cluster.sh cluster-id -b localhost:9093
kafka-cluster.sh list-endpoints $B
sim broker stop 3
kafka-cluster.sh list-endpoints $B
kafka-cluster.sh list-endpoints $B --include-fenced-brokers
kafka-cluster.sh
kafka-cluster.sh cluster-id
kafka-cluster.sh nonsense $B
kafka-cluster.sh list-endpoints $B --nonsense
