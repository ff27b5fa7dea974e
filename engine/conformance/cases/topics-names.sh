kafka-topics.sh --bootstrap-server localhost:9092 --create --topic parcel.scans
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic parcel_scans
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic __mine
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic Orders-2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders-2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic "$(printf 'n%.0s' $(seq 249))"
kafka-topics.sh --bootstrap-server localhost:9092 --list
