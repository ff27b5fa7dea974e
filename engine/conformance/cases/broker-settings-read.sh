kafka-configs.sh --bootstrap-server localhost:9092 --describe --broker 1 --all | grep ' num.partitions='
