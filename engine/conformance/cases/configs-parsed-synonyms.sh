B="--bootstrap-server localhost:9092"
kafka-topics.sh $B --create --topic t --config min.cleanable.dirty.ratio=.1 --config retention.ms=+0060000 --config preallocate=TRUE --config 'cleanup.policy=compact , delete' --config segment.bytes=02000000
kafka-topics.sh $B --describe --topic t
kafka-configs.sh $B --describe --topic t
kafka-configs.sh $B --alter --topic t --add-config 'min.cleanable.dirty.ratio=1e-4,min.insync.replicas=+2,unclean.leader.election.enable=False,cleanup.policy=[delete,delete]'
kafka-configs.sh $B --describe --topic t
printf 'min.cleanable.dirty.ratio=0.25f\ncompression.type=lz4  \n' >topic.properties
kafka-configs.sh $B --alter --topic t --add-config-file topic.properties
kafka-configs.sh $B --describe --topic t
kafka-configs.sh $B --alter --topic t --add-config min.cleanable.dirty.ratio=1
kafka-configs.sh $B --describe --topic t --all | grep dirty
kafka-configs.sh $B --alter --topic t --add-config min.cleanable.dirty.ratio=0.1_0
kafka-configs.sh $B --alter --entity-type groups --entity-name g --add-config 'share.delivery.count.limit=+03,errors.deadletterqueue.copy.record.enable=TRUE,streams.rack.aware.assignment.tags=[a , b]'
kafka-configs.sh $B --describe --entity-type groups --entity-name g
kafka-configs.sh $B --alter --broker 1 --add-config leader.replication.throttled.rate=+01000
kafka-configs.sh $B --describe --broker 1
