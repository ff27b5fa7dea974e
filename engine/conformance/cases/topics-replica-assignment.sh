kafka-topics.sh --bootstrap-server localhost:9092 --create --topic placed --replica-assignment 3:1,1:2,2:3
#% chosen-placement
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic placed
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic placed --partitions 4 --replica-assignment 3:1,1:2,2:3,3:2
#% chosen-placement
kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic placed
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic placed --partitions 6 --replica-assignment 3:1,1:2,2:3,3:2,1:2
kafka-topics.sh --bootstrap-server localhost:9092 --alter --topic placed --partitions 5 --replica-assignment 3:1,1:2,2:3,3:2,1:7
