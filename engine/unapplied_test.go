package engine_test

import (
	"strings"
	"testing"
)

func TestNoNameInAWrapperIsTakenForTheTool(t *testing.T) {
	const producer = " kafka-console-producer.sh $B --topic orders"
	for _, line := range []string{
		"kubectl exec -it kafka-client --" + producer,
		"kubectl -n kafka-prod exec kafka-client -c kafka-tools -it --" + producer,
		"kubectl exec kafka-client -it" + producer,
		"kubectl run kafka-producer -ti --image=quay.io/strimzi/kafka:latest --rm=true --restart=Never \\\n --" + producer,
		"timeout 60 sudo oc exec -it kcat -- env A=1" + producer,
		"docker run --name kafka-client -it --rm confluentinc/cp-kafka" + producer,
		"docker exec -it kafka-console-consumer" + producer,
		"docker exec -it kcat kcat -b localhost:9092 -P -t orders",
		"docker run -it edenhill/kcat:1.7.1 -b localhost:9092 -P -t orders",
	} {
		newLearner(t, 1).gets(line+"\n>red\n>blue\nends; ls", "2")
	}
	newLearner(t, 1).gets("docker exec kafka-console-producer true\n>made\nls", "made")
	if _, got := underRelease1(t, "kubectl exec -it kafka-client -- kafka-console-producer.sh 2>/dev/null\n>red\nls"); got != "red" {
		t.Errorf("under release 1: %q", got)
	}
}

func TestSettingsThatASkippedStartWouldApplyAreNamed(t *testing.T) {
	for script, named := range map[string]string{
		`printf '# log.retention.ms=1\nnode.id=7\r\nnum.partitions = 3\r\nlog.retention.hours=168\n' >my.conf
			kafka-server-start.sh -daemon my.conf --override auto.create.topics.enable=false`: `num.partitions=3, auto.create.topics.enable=false`,
		`docker run -d -e KAFKA_NUM_PARTITIONS=3 -e KAFKA_LISTENERS=PLAINTEXT://:1 apache/kafka`:      `KAFKA_NUM_PARTITIONS=3`,
		`echo KAFKA_CFG_LOG_RETENTION_MS=5 >vars; docker run --env-file=vars bitnami/kafka`:           `KAFKA_CFG_LOG_RETENTION_MS=5`,
		`KAFKA_NUM_PARTITIONS=3 kafka-server-start.sh config/server.properties`:                       `KAFKA_NUM_PARTITIONS=3`,
		`printf 'environment:\n  KAFKA_NUM_PARTITIONS: "3" # more\n' >compose.yml; docker compose up`: `KAFKA_NUM_PARTITIONS=3`,
		`printf 'environment:\n- KAFKA_NUM_PARTITIONS=3\n' >a.yml; docker-compose -f a.yml up -d`:     `KAFKA_NUM_PARTITIONS=3`,
		`printf -- '- name: KAFKA_NUM_PARTITIONS\n  value: "3"\n' | kubectl apply -f -`:               `KAFKA_NUM_PARTITIONS=3`,
		`printf 'kind: Kafka\nconfig:\n  min.insync.replicas: 2\n' >k.yaml; kubectl create -f k.yaml`: `min.insync.replicas=2`,
		`helm install kafka bitnami/kafka --set numPartitions=3`:                                      `numPartitions=3`,
	} {
		newLearner(t, 1).sees(script, `Skipped`, `Not applied: `+named+`\. A real broker`)
	}
	newLearner(t, 1).sees(`docker run -d -e KAFKA_NODE_ID=1 -e KAFKA_NUM_PARTITIONS=1 apache/kafka; docker compose up`, `!Not applied`)
}

func TestAManifestsTopicsComeWithCommandsThatWork(t *testing.T) {
	l := newLearner(t, 1)
	said := l.does(`kubectl apply -n kafka -f - <<'EOF'
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaTopic
metadata:
  name: orders
  labels:
    strimzi.io/cluster: my-cluster
spec:
  partitions: 3
  replicas: 2
  config:
    retention.ms: 7200000
---
kind: KafkaTopic
metadata:
  name: other
spec:
  topicName: $(touch made)
EOF
docker run -e KAFKA_CREATE_TOPICS=a:4:1,b:2:1:compact wurstmeister/kafka`)
	l.gets(`kafka-topics.sh $B --list`, "")
	for _, rest := range strings.Split(said, "This does it: ")[1:] {
		l.does(rest[:strings.Index(rest, "\n")])
	}
	l.sees(`kafka-topics.sh $B --describe; ls`, `Topic: orders.*PartitionCount: 3\tReplicationFactor: 2.*retention.ms=7200000`,
		`Topic: a\t.*PartitionCount: 4`, `Topic: b\t`, `!other`, `!made`)
	l.sees(`kubectl delete kafkatopic orders; kubectl get kt | cat`, `(?s)kubectl delete: there is no Kub.*kubectl get: there`)
}

func TestWhatARealWrapperWouldDoWithInputIsSaid(t *testing.T) {
	l := newLearner(t, 1)
	for script, says := range map[string]string{
		`echo a | docker exec kafka cat`:             `Without -i, the real docker exec`,
		`docker run --rm img cat <<<a`:               `Without -i, the real docker run`,
		`echo a | kubectl exec kafka -- cat`:         `Without -i, the real kubectl exec`,
		`echo a | docker exec -it kafka cat`:         `With -t, the real docker exec refuses input`,
		`echo a >f; docker exec -it kafka cat <f`:    `With -t, the real docker exec refuses input`,
		`echo a | docker exec -i kafka cat`:          `!note`,
		`echo a | docker compose exec -T kafka cat`:  `!note`,
		`echo a | kubectl exec --stdin kafka -- cat`: `!note`,
		`docker exec kafka echo a`:                   `!note`,
	} {
		l.sees(script, `^a$`, says)
	}
}

func TestAnotherServicesPortIsPointedOut(t *testing.T) {
	l := newLearner(t, 1)
	l.sees(`kafka-topics.sh --bootstrap-server localhost:2181 --list`, `2181 is the usual port of ZooKeeper`)
	l.sees(`echo a | kafka-console-producer.sh --bootstrap-server zk1:2181,zk2:2181 --topic t`, `ZooKeeper`)
	l.sees(`kafka-console-consumer.sh --bootstrap-server registry:8081 --topic t --timeout-ms 1`, `Schema Registry`)
	l.sees(`kcat -b localhost:2181 -L`, `ZooKeeper`)
	l.sees(`echo a | kcat -X bootstrap.servers=localhost:2181 -P -t t`, `ZooKeeper`)
	l.sees(`kcat -b localhost:2181 -C -e -t t`, `ZooKeeper`)
	l.sees(`kafka-topics.sh --bootstrap-server localhost:2181,kafka:29092 --list`, `!note`)
}

func TestASkippedCommandSaysSoEachTime(t *testing.T) {
	for _, command := range []string{
		"docker stop kafka", "docker compose up -d", "docker pull apache/kafka", "kubectl apply -f a.yaml", "wget a.tgz",
		"systemctl start kafka", "rm -rf /tmp/kafka-logs", "chmod +x bin/kafka-topics.sh", "rm -r /tmp/zookeeper",
	} {
		if r := newLearner(t, 1).Run("main", command+"; "+command); len(r.Notes) != 2 {
			t.Errorf("%s, twice: %v", command, r.Notes)
		}
	}
}

func TestTheFilesOfKafkasDownloadAreExplained(t *testing.T) {
	const servers, clients = `The servers here read no file such as`, `has a sample of`
	for script, says := range map[string]string{
		`cat config/server.properties`:                                     servers,
		`grep partitions </opt/kafka/config/kraft/broker.properties`:       servers,
		`echo num.partitions=3 >>config/server.properties`:                 servers,
		`echo num.partitions=3 >server.properties`:                         servers,
		`cp config/server.properties config/server-1.properties`:           servers,
		`vi /etc/kafka/zookeeper.properties`:                               servers,
		`ls -l config/controller.properties`:                               servers,
		`console --command-config config/consumer.properties`:              clients,
		`mkdir config; cd config; echo a=b >../config/producer.properties`: `!note`,
		`ls /opt/kafka/config/ bin`:                                        `folders of Kafka's download`,
		`cat client.properties`:                                            `!note`,
	} {
		newLearner(t, 1).sees(script, says)
	}
}

func TestAPastedSettingIsNotCalledAMissingCommand(t *testing.T) {
	for _, line := range []string{"num.partitions=3", "KAFKA_NUM_PARTITIONS: 3", "apiVersion: v1\nkind: KafkaTopic"} {
		newLearner(t, 1).sees(line, `a line from a settings file`, `!lacks`)
	}
	newLearner(t, 1).sees("Topic: orders", `lacks Topic:`)
}

func TestDeletingAPodSaysHowToEndItsCommand(t *testing.T) {
	newLearner(t, 1).sees(`kubectl run reader --image=apache/kafka -- sleep 9 & kubectl delete pod reader`,
		`Skipped kubectl delete.*Ctrl-C or kill`)
}

func TestAnOldLinkKeepsItsSynonymsAndOffsets(t *testing.T) {
	const script = `B="--bootstrap-server localhost:9092"
		kafka-topics.sh $B --create --topic t --config retention.ms=+60000 >/dev/null
		kafka-configs.sh $B --describe --topic t | grep -o '{.*'
		echo a | kafka-console-producer.sh $B --topic t
		echo '{"version":1,"partitions":[{"topic":"t","partition":0,"offset":1}]}' >cut.json
		kafka-delete-records.sh $B --offset-json-file cut.json >/dev/null
		kafka-get-offsets.sh $B --topic t --time max-timestamp`
	if _, got := underRelease1(t, script); got != "{DYNAMIC_TOPIC_CONFIG:retention.ms=+60000}" {
		t.Errorf("under release 1: %q", got)
	}
	newLearner(t, 1).sees(script, `ms=60000}`, `^t:0:0$`, `Offset 0 of t-0 has been deleted: the log starts at 1\.`)
}

func TestAnOldLinkStillRefusesARatioWithASuffix(t *testing.T) {
	const script = `kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t --config min.cleanable.dirty.ratio=.25f`
	if _, got := underRelease1(t, script); !strings.Contains(got, "Not a number of type DOUBLE") {
		t.Errorf("under release 1: %q", got)
	}
	newLearner(t, 1).gets(script, "Created topic t.")
}
