B="--bootstrap-server localhost:9092"
alter() { kafka-configs.sh $B --alter "$@"; }
alter --broker 2 --add-config leader.replication.throttled.rate=5000,follower.replication.throttled.rate=0
kafka-configs.sh $B --describe --broker 2
kafka-configs.sh $B --describe --broker 2 --all | grep throttled
alter --broker 2 --add-config leader.replication.throttled.rate=-1
alter --broker 2 --add-config leader.replication.throttled.rate=fast
alter --broker x --add-config leader.replication.throttled.rate=1
alter --entity-type brokers --add-config leader.replication.throttled.rate=1
alter --entity-type brokers --entity-name 2 --delete-config leader.replication.throttled.rate,follower.replication.throttled.rate
alter --broker 1 --delete-config leader.replication.throttled.rate
kafka-configs.sh $B --describe --entity-type brokers
kafka-configs.sh $B --describe --broker 1 --topic t
kafka-configs.sh $B --describe --broker 1 --broker-defaults
sim broker stop 3
kafka-configs.sh $B --describe --entity-type brokers
kafka-configs.sh $B --describe --broker 3
kafka-configs.sh $B --describe --broker 3 --all 2>err
grep -o '^[a-z.]*[A-Za-z]*Exception' err | head -n 1
