B="--bootstrap-server localhost:9092"
configs() { kafka-configs.sh $B --describe "$@"; }
configs --entity-type brokers
configs --entity-type brokers --entity-name 1
configs --entity-type brokers --entity-default
configs --broker-defaults
configs --broker 2
configs --broker 2 --all >all; head -n 1 all
grep -E '^  (min.insync.replicas|default.replication.factor|num.partitions|unclean.leader.election.enable|auto.create.topics.enable|auto.leader.rebalance.enable|leader.imbalance.check.interval.seconds|replica.lag.time.max.ms|broker.session.timeout.ms|broker.heartbeat.interval.ms|log.retention.(hours|ms|bytes)|log.segment.bytes|message.max.bytes|offsets.topic.(replication.factor|num.partitions)|node.id|broker.id|process.roles|log.dirs|advertised.listeners|ssl.key.password)=' all
configs --entity-type brokers --all | grep -v '^  '
configs --entity-type brokers --entity-default --all
configs --broker 9
configs --broker x
configs --broker 1 --entity-type brokers
