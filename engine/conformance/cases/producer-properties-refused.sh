echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property acks=2
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property acks
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property linger.ms=soon
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property batch.size=-1
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property enable.idempotence=maybe
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property enable.idempotence=true --command-property acks=1
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property enable.idempotence=true --command-property retries=0
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property max.in.flight.requests.per.connection=6
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property delivery.timeout.ms=100
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property partitioner.class=com.example.Mine
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property partitioner.class=org.apache.kafka.clients.producer.UniformStickyPartitioner
echo x | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --command-property security.protocol=PLAIN
kafka-topics.sh --bootstrap-server localhost:9092 --list
