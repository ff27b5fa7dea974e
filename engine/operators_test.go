package engine_test

import (
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/kafka/cluster"
)

// These tests are for what the recordings cannot show: times, races, limits and notes.

const operatorShorthand = `
placed() { kafka-topics.sh $B --create --topic orders --replica-assignment "$@" >/dev/null; }
show() { kafka-topics.sh $B --describe --topic orders | grep Partition:; }
plan() { echo '{"partitions":[{"topic":"orders","partition":0,"replicas":['$1']}]}' >plan.json; }
move() { kafka-reassign-partitions.sh $B --reassignment-json-file plan.json "$@"; }
elect() { kafka-leader-election.sh $B --election-type preferred "$@"; }
timed() { local began=$EPOCHSECONDS; "$@"; echo "exit $? after $((EPOCHSECONDS - began)) s"; }
`

func newOperator(t *testing.T) learner {
	t.Helper()
	l := newLearner(t, 1)
	l.does(operatorShorthand)
	return l
}

func TestEachAdminToolGivesUpAtItsOwnTimeout(t *testing.T) {
	l := newOperator(t)
	l.does(`placed 1:2; sim broker kill 1`)
	for script, outcome := range map[string]string{
		`kafka-topics.sh $B --create --topic t`:                   `exit 1 after 61 s`,
		`kafka-get-offsets.sh $B`:                                 `exit 1 after 61 s`,
		`kafka-configs.sh $B --describe --topic orders --all`:     `exit 1 after 31 s`,
		`kafka-configs.sh $B --alter --topic t --delete-config x`: `exit 1 after 31 s`,
		`groups --describe --group g`:                             `exit 0 after 31 s`,
		`groups --list --timeout 4000`:                            `exit 0 after 5 s`,
		`elect --all-topic-partitions`:                            `exit 1 after 31 s`,
		`kafka-reassign-partitions.sh $B --list`:                  `exit 1 after 61 s`,
	} {
		l.sees(`timed `+script, `TimeoutException`, outcome, `note: .*localhost:9092`)
	}
}

func TestAnAdminCallWaitsForANewLeaderAndANewCoordinator(t *testing.T) {
	underSeeds(t, 4, func(l learner) {
		l.does(operatorShorthand + `placed 1:2:3,2:3:1,3:1:2; $produce --count 9; $consume --count 9
			B='--bootstrap-server localhost:9092,localhost:9093,localhost:9094'; before=$(ends)
			coordinator=$(groups --describe --group g --state | grep -o '([123])' | tr -d '()')`)
		l.sees(`sim broker kill $coordinator; timed groups --describe --group g`, `^g +orders +2 +(\d+) +\d+ +0 `, `exit 0 after (8|9|1\d) s`)
		l.sees(`sim broker start $coordinator; elect --all-topic-partitions; sim broker kill 3
			[ "$(ends)" = "$before" ] && echo equal`, `^equal$`, `!Skip`)
	})
}

func TestAFrozenLeaderHoldsUpOnlyItsOwnPartition(t *testing.T) {
	l := newOperator(t)
	l.sees(`placed 3,1; sim broker freeze 3; echo default.api.timeout.ms=3000 >short
		timed kafka-get-offsets.sh $B --topic orders --command-config short`,
		`^orders:1:0$`, `Skip getting offsets for topic-partition orders-0 .*TimeoutException`, `exit 0 after 4 s`)
}

func TestManyPartitionsTakeOneRoundTrip(t *testing.T) {
	l := newOperator(t)
	l.sees(`topic 200; sim net delay 500ms; timed kafka-get-offsets.sh $B`, `^orders:199:0$`, `exit 0 after 4 s`)
}

func TestAChangeGoesRoundAnIsolatedBrokerOrTimesOut(t *testing.T) {
	l := newOperator(t)
	l.sees(`sim broker isolate 1; timed kafka-topics.sh $B --create --topic t`, `Created topic t`, `exit 0 after 1 s`)
	l.sees(`sim broker stop 2; sim broker stop 3; timed kafka-topics.sh $B --create --topic u`,
		`Call\(callName=createTopics, deadlineMs=\d+, tries=2, .* after 2 attempt`, `exit 1 after 61 s`)
	l.gets(`sim broker reconnect 1; kafka-topics.sh $B --list`, "t")
}

func TestGroupsAreListedOnlyWhileTheirCoordinatorIsUp(t *testing.T) {
	l := newOperator(t)
	l.does(`topic 1; for g in a b c; do groups --group $g --topic orders --reset-offsets --to-latest --execute; done
		gone=$(groups --describe --all-groups --state | grep '(3)' | cut -c1)`)
	l.gets(`sim broker kill 3; groups --list >listed; wc -l <listed; grep -c "$gone" listed`, "2\n0")
	l.gets(`sleep 10; groups --list | xargs`, "a b c")
}

func TestAThrottleSetsHowLongAMoveTakes(t *testing.T) {
	l := newOperator(t)
	l.does(`placed 1; $produce --count 10000 --size 1000; plan 2; move --execute --throttle 200000`)
	l.sees(`sleep 30; move --verify; kafka-log-dirs.sh $B --describe --broker-list 2`,
		`still in progress`, `!Clearing`, `"orders-0","size":[5-8]\d{6},`)
	l.sees(`sleep 25; move --verify; show`, `is completed`, `Clearing broker-level`, `Leader: 2\tReplicas: 2\tIsr: 2\t`)

	l.sees(`plan 3; move --execute --throttle 0; sleep 30; move --verify`, `still in progress`)
	l.sees(`for id in 2 3; do kafka-configs.sh $B --alter --broker $id \
		--delete-config leader.replication.throttled.rate,follower.replication.throttled.rate; done; move --verify`, `is completed`)
}

func TestThePlanThatExecutePrintsUndoesTheMove(t *testing.T) {
	l := newOperator(t)
	l.does(`placed 1:2; $produce --count 5; plan 3,2; move --execute | grep version >back.json; cp back.json plan.json`)
	l.sees(`move --execute`, `^Successfully started moving log directory to /var/lib/kafka/1 for replica orders-0 with broker 1 $`)
	l.sees(`move --verify; show; ends`, `replica orders-0-1 completed successfully`, `Clearing`, `Replicas: 1,2\tIsr: 1,2\t`, `^5 $`)
}

func TestAGeneratedPlanLeavesOutAStoppedBroker(t *testing.T) {
	l := newOperator(t)
	l.does(`placed 3:1,2:3,1:2; sim broker stop 3; echo '{"topics":[{"topic":"orders"}]}' >topics.json
		kafka-reassign-partitions.sh $B --generate --topics-to-move-json-file topics.json --broker-list 1,2,3 | tail -n 1 >plan.json`)
	l.gets(`move --execute >/dev/null; show | grep -cE 'Replicas: (1,2|2,1)\s'`, "3")
}

func TestJSONFilesAsPeopleSaveThem(t *testing.T) {
	const clean = `{"partitions":[{"topic":"orders","partition":0,"replicas":[2,1]}]}`
	for name, text := range map[string]string{
		"a byte order mark": `\xef\xbb\xbf` + clean,
		"CRLF and tabs":     `\r\n{\r\n\t"partitions" : [\r\n\t\t{ "replicas" : [ 2 , 1 ] , "partition":0,"topic":"orders" }\r\n]}\r\n\r\n`,
	} {
		t.Run(name, func(t *testing.T) {
			l := newOperator(t)
			l.sees(`placed 1:2; printf '`+text+`' >plan.json; move --execute; elect --path-to-json-file plan.json; show`,
				`Leader: 2\tReplicas: 2,1\t`)
		})
	}
	l := newOperator(t)
	l.sees(`printf '\xef\xbb\xbf{}' >plan.json; move --verify`, `note: .*real Kafka would refuse the file`)
	l.sees(`printf '\n{"partitions": [\n{"topic": "orders"},\n]}' >plan.json; move --execute`, `^Error: .*not a valid JSON`, `on line 4\.`)
	l.sees(`printf '\xff\xfe{\0}\0' >plan.json; elect --path-to-json-file plan.json`, `election data is empty`, `save it again as UTF-8`)
}

func TestAnOperatorsWrongCommandSaysWhyAndChangesNothing(t *testing.T) {
	l := newOperator(t)
	l.does(`placed 1:2; plan 2,3; seq 400000 >big.json`)
	before := l.Digest()
	for script, complaint := range map[string]string{
		`elect --path-to-json-file big.json`:                                                             `JSON files of at most 2 MiB`,
		`move --execute --replica-alter-log-dirs-throttle 5`:                                             `--replica-alter-log-dirs-throttle is not simulated`,
		`move --execute --throttle fast`:                                                                 `Cannot parse argument 'fast'`,
		`move --exceute`:                                                                                 `Try: .* --execute`,
		`kafka-cluster.sh unregister $B -i 3`:                                                            `--id is not simulated`,
		`kafka-cluster.sh api-versions $B`:                                                               `api-versions is not simulated`,
		`kafka-cluster.sh cluster-id -C localhost:9190`:                                                  `--bootstrap-controller is not simulated`,
		`kafka-metadata-quorum.sh $B add-controller`:                                                     `add-controller is not simulated`,
		`kafka-metadata-quorum.sh describe --status $B`:                                                  `unrecognized\s+arguments`,
		`kafka-log-dirs.sh $B --describe --broker-list one`:                                              `For input string: "one"`,
		`kafka-configs.sh $B --describe --broker -1 --all`:                                               `TimeoutException`,
		`kafka-configs.sh $B --alter --broker 1 --add-config num.partitions=3`:                           `Changing num.partitions on a broker is not simulated`,
		`kafka-configs.sh $B --alter --broker-defaults --add-config leader.replication.throttled.rate=1`: `defaults of all brokers is not simulated`,
	} {
		l.sees(script+`; echo "exit $?"`, complaint, `^exit 1$`)
		if l.Digest() != before {
			t.Fatalf("%s changed the cluster", script)
		}
	}
}

func TestTheQuorumShowsABrokerFallBehindAndThenForgetsIt(t *testing.T) {
	l := newOperator(t)
	l.does(`quorum() { kafka-metadata-quorum.sh $B describe --replication --human-readable; }`)
	l.sees(`sim broker freeze 2; sleep 4; sim broker kill 2; sleep 5; quorum`,
		`^2 +\t\S+\t\d+ +\t20 \t10000 ms ago`, `^3 +\t\S+\t\d+ +\t0  \t0 ms ago`, `note: The metadata log is not simulated`)
	l.sees(`sleep 300; quorum`, `!^2 `, `^3 `)
	l.sees(`sim broker start 2; quorum`, `^2 +\t\S+\t\d+ +\t0  \t`)
}

func TestABrokerShowsTheSettingsThatItRunsOn(t *testing.T) {
	const static = `kafka-configs.sh --bootstrap-server localhost:9092 --describe --broker 3 --all | grep STATIC`
	newLearner(t, 1).gets(static+` | cut -d = -f 1 | xargs`, "advertised.listeners broker.id controller.listener.names "+
		"controller.quorum.voters listeners log.dirs node.id process.roles")

	settings := cluster.DefaultSettings()
	settings.Logs.ReplicaLagTime = 4 * time.Second
	l := learner{t, hook.NewWithSettings(1, settings).(*engine.Playground)}
	t.Cleanup(l.Close)
	l.sees(static, `replica.lag.time.max.ms=4000 .*DEFAULT_CONFIG:replica.lag.time.max.ms=30000`)
}

func TestRelease1HasNoOperatorsTools(t *testing.T) {
	const b = " --bootstrap-server localhost:9092"
	for line, refusal := range map[string]string{
		"kafka-leader-election.sh":                                       "command not found",
		"kafka-reassign-partitions.sh":                                   "command not found",
		"kafka-log-dirs.sh":                                              "command not found",
		"kafka-cluster.sh":                                               "command not found",
		"kafka-metadata-quorum.sh":                                       "command not found",
		"kafka-run-class.sh org.apache.kafka.tools.ClusterTool":          "ClusterTool is not simulated",
		"kafka-run-class.sh kafka.admin.ReassignPartitionsCommand":       "ReassignPartitionsCommand is not simulated",
		"kafka-configs.sh --describe --broker 1" + b:                     "--broker is not simulated",
		"kafka-configs.sh --describe --broker-defaults" + b:              "--broker-defaults is not simulated",
		"kafka-configs.sh --alter --entity-type brokers --entity-name 1": "--entity-type brokers is not simulated",
	} {
		l, shown := underRelease1(t, line)
		for _, row := range l.Scrollback("main", 100) {
			if row.Note.ID != "" {
				shown += row.Note.Text("en")
			}
		}
		if !strings.Contains(shown, refusal) {
			t.Errorf("%s: got %q, want %q", line, shown, refusal)
		}
	}
}
