kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic nothing
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic nothing --if-exists
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic 'no.*'
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic '*'
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic ''
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic-id AAAAAAAAAAAAAAAAAAAAAA
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic-id b3JkZXJzLW9yZGVycy0xMg
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic-id b3JkZXJzLW9yZGVycy0xMg --if-exists
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic-id nonsense
