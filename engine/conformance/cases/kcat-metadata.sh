kcat -b localhost:9092 -L
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3 --replication-factor 2
kcat -b localhost:9092 -L
kcat -b localhost:9092 -L -t orders
kcat -b localhost:9092 -L -t 'my topic'
