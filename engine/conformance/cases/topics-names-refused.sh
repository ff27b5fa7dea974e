kafka-topics.sh --bootstrap-server localhost:9092 --create --topic 'my topic'
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic 注文
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic .
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic ..
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic ''
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic a,b
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic 'a_b/c'
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic "$(printf 'n%.0s' $(seq 250))"
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic __cluster_metadata
