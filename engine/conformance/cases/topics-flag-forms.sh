kafka-topics.sh --bootstrap-server=localhost:9092 --create --topic=equals --partitions=2
kafka-topics.sh -bootstrap-server localhost:9092 -create -topic one-dash
kafka-topics.sh --bootstrap localhost:9092 --cre --topic short --replication-f 2
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --partition 3
kafka-topics.sh --bootstrap-server localhost:9092 --create --top t
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic stray word
kafka-topics.sh --bootstrap-server localhost:9092 --list --list
kafka-topics.sh --bootstrap-server localhost:9092 --list=yes
kafka-topics.sh --bootstrap-server localhost:9092 -l
kafka-topics.sh --bootstrap-server localhost:9092 -x
kafka-topics.sh --bootstrap-server localhost:9092 --LIST
kafka-topics.sh --bootstrap-server localhost:9092 --list -- --describe
