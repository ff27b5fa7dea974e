package main

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"kafka-playground/engine"
)

// refusedCommands are skipped, refused or without effect in release 1. A ~ stands for the server.
const refusedCommands = `docker stop kafka-2
docker stop kafka-1 kafka-2 kafka-3
docker stop kafka
docker kill broker2
docker restart kafka-1
docker start kafka-2
docker pause kafka-3
docker unpause kafka-3
docker rm -f kafka-1
docker container stop kafka-3
docker stop $(docker ps -q)
docker compose down
docker compose stop kafka-2
docker compose kill kafka-1
docker compose restart
docker compose up -d
docker-compose stop broker3
docker compose pause kafka-2
docker ps
docker ps -q | wc -l | PROBE
docker logs kafka-1
docker compose logs kafka-2
docker network disconnect kafka-net kafka-2
docker exec kafka-2 kafka-server-stop.sh
docker exec kafka-2 ls /var/lib/kafka/data
podman stop kafka-2
podman kill kafka-1
kubectl delete pod kafka-1
kubectl scale statefulset kafka --replicas 2
kafka-server-stop.sh
bin/kafka-server-stop.sh --node-id=2
kafka-server-stop.sh --process-role=broker
kafka-server-start.sh -daemon config/server-2.properties
zookeeper-server-stop.sh
systemctl stop kafka
sudo systemctl restart kafka-2
service kafka stop
brew services restart kafka
confluent local kafka stop
pkill -9 -f kafka.Kafka
pgrep -f kafka.Kafka
jps
kafka-leader-election.sh ~ --election-type PREFERRED --all-topic-partitions
kafka-leader-election.sh ~ --election-type UNCLEAN --topic orders --partition 0
bin/kafka-leader-election.sh --help
sudo docker exec kafka-1 kafka-leader-election ~ --election-type preferred --all-topic-partitions
timeout 5 kafka-leader-election.sh ~ --election-type preferred --all-topic-partitions
which kafka-leader-election.sh
type kafka-transactions.sh
command -v kafka-dump-log.sh
kafka-reassign-partitions.sh ~ --list
echo '{"version":1,"partitions":[{"topic":"orders","partition":0,"replicas":[3,2]}]}' > r.json; kafka-reassign-partitions.sh ~ --reassignment-json-file r.json --execute
kafka-transactions.sh ~ list
kafka-dump-log.sh --files /var/lib/kafka/1/orders-0/00000000000000000000.log --print-data-log
kafka-run-class.sh kafka.tools.DumpLogSegments --files /tmp/kafka-logs/orders-0/00000000000000000000.log
kafka-run-class.sh org.apache.kafka.tools.LeaderElectionCommand ~ --election-type preferred --all-topic-partitions
kafka-log-dirs.sh ~ --describe
kafka-metadata-quorum.sh ~ describe --status
kafka-cluster.sh cluster-id ~
kafka-broker-api-versions.sh ~
kafka-features.sh ~ describe
kafka-groups.sh ~ --list
kafka-share-groups.sh ~ --list
kafka-console-share-consumer.sh ~ --topic orders --group queue --max-messages 2
kafka-share-consumer-perf-test.sh ~ --topic orders --num-records 5
kafka-consumer-perf-test.sh ~ --topic orders --num-records 5
kafka-verifiable-producer.sh ~ --topic orders --max-messages 5
kafka-verifiable-consumer.sh ~ --topic orders --group-id v --max-messages 5
kafka-e2e-latency.sh ~ --topic orders --num-records 5
kafka-replica-verification.sh --broker-list localhost:9092
kafka-acls.sh ~ --list
kafka-streams-application-reset.sh ~ --application-id billing
connect-standalone.sh config/connect-standalone.properties
ls /var/lib/kafka/1
ls /tmp/kraft-combined-logs
cat /tmp/kafka-logs/orders-0/leader-epoch-checkpoint
mkdir -p /var/lib/kafka/2 && echo mine > /var/lib/kafka/2/note && cat /var/lib/kafka/2/note | PROBE
rm -rf /tmp/kafka-logs /tmp/kraft-combined-logs /var/lib/kafka/data
sim broker stop 2
sim broker kill 1
sim broker start 2
sim broker freeze 3
sim broker thaw 3
sim broker powercut 1
sim broker isolate 2
sim broker reconnect 2
sim broker slow 2 5s
sim net drop-ack --count 2
sim net delay 200ms
sim chaos --for 30s --seed 1
sim audit --topic orders
sim get leader orders 0
sim get isr orders 0
sim get acknowledged orders
sim get lost orders
sim get copies orders
sim get config orders retention.ms
kafka-consumer-groups.sh ~ --describe --group billing | sim diagnose
sim produce --topic orders --count 9 --hot 80
sim produce --topic orders --count 9 --transactional-id tx
sim produce --topic orders --count 9 --transactional-id tx --transaction-size 3 --abort-every 2
sim consume --topic orders --group other --count 5 --fail paid
sim consume --topic orders --group other --count 5 --on-error dead-letter=dead
sim consume --topic orders --group other --count 5 --output shipped
sim consume --topic orders --group other --count 5 --output shipped --transactional-id tx
sim consume --topic orders --group other --count 5 --share
sim produce --topic orders --count 9 -X transactional.id=tx
seq 5 | kafka-console-producer.sh ~ --topic orders --command-property transactional.id=tx
seq 5 | kcat -P -b localhost:9092 -t orders -X transactional.id=tx
PERF --transactional-id tx --transaction-duration-ms 100
PERF --command-property transactional.id=tx
PERF --print-metrics
PERF --command-property compression.type=zstd batch.size=500
sim produce --topic orders --count 9 -X retries=0
sim produce --topic orders --count 9 -X retries=1 -X retry.backoff.ms=4000 -X enable.idempotence=false
sim produce --topic orders --count 9 -X request.timeout.ms=0
sim produce --topic orders --count 9 -X request.timeout.ms=1 -X delivery.timeout.ms=6
sim produce --topic orders --count 9 -X max.in.flight.requests.per.connection=1 -X batch.size=1
sim produce --topic orders --count 9 -X acks=0
sim produce --topic orders --count 9 -X acks=1 -X enable.idempotence=true
sim produce --topic orders --count 9 -X buffer.memory=10
sim produce --topic orders --count 90 -X buffer.memory=400 -X batch.size=200 -X linger.ms=3000 -X max.block.ms=10
sim produce --topic orders --count 9 --key none -X partitioner.availability.timeout.ms=1 -X batch.size=1
sim produce --topic orders --count 9 -X security.protocol=SSL
sim produce --topic orders --count 4 --rate 0.5 -X connections.max.idle.ms=10 -X reconnect.backoff.ms=3000
seq 5 | kafka-console-producer.sh ~ --topic orders --message-send-max-retries 0 --request-timeout-ms 1 --retry-backoff-ms 900
seq 5 | kafka-console-producer.sh --bootstrap-server localhost:9093 --topic orders
seq 5 | kafka-console-producer.sh --bootstrap-server localhost:9094,nowhere:1 --topic orders
seq 5 | kcat -P -b localhost:9092 -t orders -X enable.idempotence=true -X message.timeout.ms=1 -X retries=0
(sleep 3; kafka-topics.sh ~ --delete --topic doomed) & sim produce --topic doomed --count 8 --rate 1 -X retries=0 -X linger.ms=2500
(sleep 3; kafka-topics.sh ~ --delete --topic doomed) & sim produce --topic doomed --count 8 --rate 1 -X retry.backoff.ms=7000
kafka-configs.sh ~ --alter --topic orders --add-config max.message.bytes=200; sim produce --topic orders --count 30 -X retries=0
sim consume --topic orders --group other --count 20 -X isolation.level=read_committed
sim consume --topic orders --group other --count 20 -X fetch.min.bytes=100000 -X fetch.max.wait.ms=4000
sim consume --topic orders --group other --count 20 -X fetch.max.bytes=1
sim consume --topic orders --group other --count 20 -X request.timeout.ms=1 -X default.api.timeout.ms=1
sim consume --topic orders --group other --count 20 -X client.rack=a -X retry.backoff.ms=5000
kafka-console-consumer.sh ~ --topic orders --group other --from-beginning --max-messages 5 --isolation-level read_committed
kafka-console-consumer.sh ~ --topic __consumer_offsets --from-beginning --max-messages 1 --timeout-ms 8000 | wc -l | PROBE
kafka-console-consumer.sh ~ --topic __consumer_offsets --from-beginning --max-messages 1 --formatter org.apache.kafka.tools.consumer.OffsetsMessageFormatter
kafka-console-consumer.sh ~ --topic __transaction_state --from-beginning --max-messages 1 --timeout-ms 8000
kcat -C -b localhost:9092 -t orders -e -X isolation.level=read_committed -X fetch.wait.max.ms=3000 | PROBE
kcat -C -b localhost:9092 -t orders -e -s value=s
kcat -C -b localhost:9092 -t orders -e -E
kafka-configs.sh ~ --alter --topic orders --add-config min.insync.replicas=4
kafka-configs.sh ~ --alter --topic orders --add-config unclean.leader.election.enable=true,flush.messages=1
kafka-configs.sh ~ --alter --topic orders --add-config segment.ms=2000,segment.jitter.ms=1500,compression.type=gzip
kafka-configs.sh ~ --alter --topic orders --add-config message.timestamp.before.max.ms=0,message.timestamp.after.max.ms=0
kafka-configs.sh ~ --alter --entity-type brokers --entity-default --add-config min.insync.replicas=2
kafka-configs.sh ~ --alter --broker 1 --add-config log.retention.ms=1
kafka-configs.sh ~ --describe --entity-type brokers --entity-name 1
kafka-configs.sh ~ --alter --group billing --add-config share.auto.offset.reset=earliest
kafka-configs.sh ~ --alter --entity-type groups --entity-name billing --add-config consumer.session.timeout.ms=50000
kafka-topics.sh ~ --describe --under-replicated-partitions | wc -l | PROBE
kafka-topics.sh ~ --describe --unavailable-partitions | wc -l | PROBE
kafka-topics.sh ~ --create --topic wide --replication-factor 4
echo request.timeout.ms=1 > a.properties; kafka-topics.sh ~ --command-config a.properties --create --topic quick
kafka-consumer-groups.sh ~ --describe --group billing --timeout 1
echo 1 2 | awk '{print $2}'
echo '{}' | jq .`

// refused runs each command amid a stream and its consumers: once in a script, and once typed.
func refused(f *family) {
	expand := strings.NewReplacer(" ~", strings.TrimSuffix(server, " "), "PROBE", toProbe,
		"PERF", "kafka-producer-perf-test.sh"+server+"--topic orders --num-records 20 --record-size 90 --throughput 10")
	const after = `echo "$? $EPOCHREALTIME $(echo $BASHPID)" | ` + toProbe + "; sim produce --topic orders --count 6 --key none -X batch.size=1"
	for i, line := range strings.Split(refusedCommands, "\n") {
		p := engine.New(uint64(i + 1))
		command := expand.Replace(line)
		p.Run("shell", fmt.Sprint("kafka-topics.sh", server, "--create --topic orders --partitions 3 --replication-factor ", 1+i%2*2, `
sim produce --topic orders --rate 1 --count 50 &
sim consume --topic orders --group billing --commit after --work 200ms &
sleep 6`))
		p.Run("shell", command+"\n"+after)
		p.Input(engine.Input{Terminal: "shell 2", Text: command})
		p.Input(engine.Input{Terminal: "shell 3", Text: "kill -9 1004"})
		wait(p, 15*time.Second)
		p.Input(engine.Input{Terminal: "shell 2", Text: after})
		wait(p, 4*time.Second)
		words := strings.Fields(regexp.MustCompile(`[^\w.=-]+`).ReplaceAllString(line, " "))
		f.addPlayground(fmt.Sprintf("%03d-%s", i+1, strings.Join(words[:min(len(words), 3)], "-")), p)
	}
}
