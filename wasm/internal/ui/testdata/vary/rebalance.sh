#!kafka vary=ASSIGNOR:Range,CooperativeSticky view=flow
kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders --partitions 3
member() {
  sim consume --topic orders --group billing --commit after --work 100ms \
    -X partition.assignment.strategy="org.apache.kafka.clients.consumer.${ASSIGNOR}Assignor"
}
sim produce --topic orders --rate 4 &
member &
member &
sleep 10
#: start

# A third member joins.
member &
sleep 3.5

# The group settles.
sleep 10
