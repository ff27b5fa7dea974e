B="--bootstrap-server localhost:9094"
put() { kafka-console-producer.sh $B --topic t "$@"; }
kafka-topics.sh $B --create --topic t --replica-assignment 1:2:3
# What is written to a leader that hangs is lost. What is sent after the connection has closed waits for a new leader.
{ echo kept; sleep 8; sim broker freeze 1; echo lost; sleep 2; sim broker kill 1; sleep 2; echo waits; } | put --timeout 0 --command-property acks=0 2>err
grep -c ERROR err
sleep 3
kcat -b localhost:9094 -C -t t -e -q
