package engine_test

import (
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

func (l learner) brokerStates() string {
	var states []string
	for _, b := range l.Brokers() {
		states = append(states, string(b.State))
	}
	return strings.Join(states, " ")
}

func TestContainerCommandsActOnTheBrokerThatTheyName(t *testing.T) {
	for script, want := range map[string]string{
		`docker stop kafka-2`:                                        "running stopped running",
		`sudo podman container stop -t 30 broker1 kafka3`:            "stopped running stopped",
		`docker stop kafka-2 --time=0`:                               "running crashed running",
		`docker compose -f a.yml kill kafka-3`:                       "running running crashed",
		`docker kill -s SIGTERM demo-kafka-2-1`:                      "running stopped running",
		`docker kill --signal=STOP kafka-1`:                          "frozen running running",
		`docker-compose pause kafka1 kafka2; docker unpause kafka-1`: "running frozen running",
		`docker kill kafka-1 kafka-2; docker restart kafka-1`:        "running crashed running",
		`docker kill kafka-1 kafka-2; docker compose up -d kafka-2`:  "crashed running running",
		`docker stop $(docker ps -q); docker start kafka-3`:          "stopped stopped running",
		`bin/kafka-server-stop.sh --node-id=3`:                       "running running stopped",
		`docker exec kafka-2 kafka-server-stop.sh`:                   "running stopped running",
	} {
		l := newLearner(t, 1)
		if r := l.Run("main", script); r.ExitCode != 0 || len(r.Notes) > 0 || l.brokerStates() != want {
			t.Errorf("%s: %s, want %s\n%+v", script, l.brokerStates(), want, r)
		}
	}
}

func TestACommandThatNamesNoBrokerLeavesThemAlone(t *testing.T) {
	l := newLearner(t, 1)
	for script, says := range map[string]string{
		`docker compose down -v`:                      `Skipped docker compose down.*: docker compose stop kafka-2$`,
		`docker stop kafka`:                           `Skipped docker stop kafka\..*: docker stop kafka-2$`,
		`docker kill zookeeper-1 kafka-4`:             `(?s)Skipped docker kill zookeeper-1.*Skipped docker kill kafka-4`,
		`docker rm -f broker3`:                        `: docker stop broker3$`,
		`for i in 1 2; do kafka-server-stop.sh; done`: `(?s)--node-id=2\n.*--node-id=2\n`,
		`kafka-server-stop.sh --node-id=7`:            `Skipped kafka-server-stop`,
		`systemctl restart kafka`:                     `: docker restart kafka-2$`,
		`docker kill -s USR1 kafka-1`:                 `lacks docker kill --signal USR1`,
		`docker stop -t soon kafka-1`:                 `invalid argument "soon"`,
		`docker stop --now kafka-1`:                   `lacks docker stop --now`,
		`docker logs --since 1m kafka-1`:              `lacks docker logs --since`,
		`docker logs --tail x kafka-1`:                `invalid argument "x"`,
		`docker ps --format '{{json .}}'`:             `lacks docker ps --format`,
		`docker ps -f label=a`:                        `filter label=a was left out`,
	} {
		l.sees(script, says)
		if got := l.brokerStates(); got != "running running running" {
			t.Fatalf("%s: %s", script, got)
		}
	}
	l.sees(`docker kill kafka-3; docker compose up -d`, `Skipped docker compose up`, `docker start kafka-3$`, `!start kafka-1`)
	l.sees(`kafka-server-start.sh server.properties`, `docker start kafka-3$`)
}

func TestDockerPsShowsTheBrokers(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`sleep 300; docker pause kafka-1; docker kill kafka-2; sleep 5`)
	l.gets(`docker ps -a`, `CONTAINER ID   IMAGE                STATUS                       PORTS                    NAMES
cafca0000001   apache/kafka:4.4.0   Up 5 minutes (Paused)        0.0.0.0:9092->9092/tcp   kafka-1
cafca0000002   apache/kafka:4.4.0   Exited (137) 5 seconds ago                            kafka-2
cafca0000003   apache/kafka:4.4.0   Up 5 minutes                 0.0.0.0:9094->9094/tcp   kafka-3`)
	l.gets(`docker ps --format '{{.Names}}={{.State}}'`, "kafka-1=paused\nkafka-3=running")
	l.gets(`docker ps -q -f status=exited; docker ps -qf name=broker3`, "cafca0000002\ncafca0000003")
	l.gets(`docker exec $(docker ps -qf name=broker) echo a`, "a")
}

func TestDockerLogsTellWhatHappenedToThatBroker(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`kafka-topics.sh $B --create --topic orders --replica-assignment 1:2:3
		echo a | send; sim broker isolate 1; echo b | send --command-property acks=1
		docker kill kafka-1; sleep 15; sim broker reconnect 1; docker start kafka-1`)
	l.sees(`docker logs kafka-1`, `(?s)Server started.*Leader orders-0 starts at leader epoch 0.*no clean shutdown.*Truncating to offset 1 `)
	l.sees(`docker logs kafka-2`, `Leader orders-0 starts at leader epoch 1 from offset 1 `, `ISR updated to 1,2,3`, `!Truncating`)
	l.gets(`docker logs --tail 1 kafka-3 | grep -o 'Follower.*is 2'`, "Follower orders-0 starts at leader epoch 1. Current leader is 2")
	l.sees(`docker logs -f kafka-3`, `did not wait for more`)
	l.sees(`docker logs -f -n 0 kafka-3 & sleep 1; docker stop kafka-3; wait $!; echo "ended $?"`,
		`shut down completed`, `!Server started`, `ended 0`)
	l.sees(`kafka-topics.sh $B --create --topic wide --partitions 2000 --replication-factor 2; docker logs kafka-1 | wc -c`,
		`^6\d{4}$`, `only the last 64 KiB`)
}

func TestANamedRunIsAContainerOfItsOwn(t *testing.T) {
	l := newLearner(t, 1)
	const run = `docker run -d --name reader1 apache/kafka kafka-console-consumer.sh $B --topic orders --group g --from-beginning`
	l.does(`topic 1; echo hello | send; ` + run + `; sleep 20`)
	l.sees(`docker logs reader1; docker ps`, `^hello$`, `Up 20 seconds +reader1$`)
	l.sees(run+`; echo "exit $?"`, `already in use`, `exit 125`)
	l.sees(`docker rm reader1`, `container is running`)
	l.sees(`docker stop reader1; groups --describe --group g --state; docker ps -a`, `Empty`, `Exited \(143\).*reader1$`)
	l.sees(`docker start reader1; sleep 10; docker pause reader1; groups --describe --group g --state; docker ps`, `Stable`, `Paused.*reader1$`)
	l.sees(`docker rm -f reader1; groups --describe --group g --state; docker ps -a`, `Stable`, `!  reader1`)
	l.gets(`docker run -d --name deaf img bash -c 'trap "" TERM; while :; do sleep 1; done'; sleep 1
		t=$SECONDS; docker stop deaf; echo $((SECONDS-t))`, "deaf\n10")
	l.gets(`for i in {1..50}; do docker run --name job$i img true; done; docker ps -aq | wc -l`, "24")
	if got := l.brokerStates(); got != "running running running" {
		t.Error(got)
	}
}

// underRelease1 replays a script as an old link would, and returns all that the terminal shows.
func underRelease1(t *testing.T, script string) (learner, string) {
	l := learner{t, engine.NewWithRules(1, 1)}
	t.Cleanup(l.Close)
	l.Apply(engine.Input{Terminal: "main", Text: script})
	for l.Now() < time.Minute {
		l.Advance(time.Minute, 1<<40)
	}
	var shown []string
	for _, row := range l.Scrollback("main", 1000) {
		if row.Stream == engine.Stdout || row.Stream == engine.Stderr {
			shown = append(shown, row.Text)
		}
	}
	return l, strings.Join(shown, "\n")
}

func TestAnOldLinkKnowsNoContainers(t *testing.T) {
	l, shown := underRelease1(t, `docker stop kafka-2; docker kill kafka-1; kafka-server-stop.sh --node-id=3; docker ps; `+
		`docker ps -q | cat; docker logs kafka-1; echo $?; docker run -d --name a img sleep2; docker rm a; echo $EPOCHREALTIME`)
	if want := "kafka\n2\n1767225600.000010"; shown != want || l.brokerStates() != "running running running" {
		t.Errorf("got %q, want %q; %s", shown, want, l.brokerStates())
	}
}

func TestADetachedRunCanBeStoppedByItsID(t *testing.T) {
	l := newLearner(t, 1)
	l.sees(`topic 1; id=$(docker run -d --rm apache/kafka kafka-console-consumer.sh $B --topic orders --group g)
		sleep 20; groups --describe --group g --state; docker stop $id; groups --describe --group g --state`,
		`(?s)Stable.*Empty`, `!Skipped`)
}

func TestEachWayToEndANamedRunEndsItsConsumer(t *testing.T) {
	for _, start := range []string{
		`docker run -d --name reader --network host apache/kafka:4.1.0 /opt/kafka/bin/kafka-console-consumer.sh $B --topic orders --group g`,
		`sudo podman run -dit --rm --name=reader img sh -c "kafka-console-consumer $B --topic orders --group g | cat"`,
		`docker run --name reader edenhill/kcat:1.7.1 -b localhost:9092 -G g orders &`,
	} {
		for _, end := range []string{"docker stop", "docker kill", "docker rm -f", "docker container stop -t 5"} {
			l := newLearner(t, 1)
			l.sees("topic 1; "+start+"\nsleep 20; groups --describe --group g --state", "Stable")
			l.sees(end+` reader; sleep 60; groups --describe --group g --state`, "Empty", "!Skipped")
		}
	}
}
