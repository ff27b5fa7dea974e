package engine_test

import (
	"fmt"
	"reflect"
	"testing"
)

// A service that can fail takes its records one by one. One that cannot takes plain ones in runs.
func TestRecordsTakenInRunsGiveWhatOneByOneDoes(t *testing.T) {
	for name, script := range map[string]string{
		"a backlog":             `topic 3; $produce --count 5000; $consume --count 4321`,
		"beside a burst":        `topic 3; $consume & $consume & sleep 5; $produce --count 5000; sleep 1`,
		"across a second":       `topic 1; $produce --count 3000; sleep 0.9993; $consume --count 3000; sleep 3`,
		"read again":            `topic 2; $produce --count 900; $consume --count 600; again; $consume --count 700`,
		"after a tool":          `topic 2; $produce --count 900; console --group g --from-beginning --max-messages 50; $consume --count 850`,
		"out of order":          `topic 2; $produce --count 400 --entities 9; grow 5; $produce --count 400 --entities 9; $consume --count 800`,
		"with and without keys": `topic 2; $produce --count 300; $produce --count 300 --key none; $produce --count 300; $consume --count 900`,
		"between transactions": `topic 1; $produce --count 100; $produce --count 100 --transactional-id t --abort-every 2
			$produce --count 100; $consume --count 250 -X isolation.level=read_committed`,
		"two leader epochs": `topic 1 --replica-assignment 1:2; $produce --count 200; sim broker stop 1
			$produce --count 200 --entities 3; $consume --count 400`,
		"after compaction": `topic 1 --config cleanup.policy=compact --config segment.ms=1000; $produce --count 900
			sleep 2; $produce --count 3; sleep 60; $consume --count 300`,
	} {
		t.Run(name, func(t *testing.T) {
			inRuns, oneByOne := outcomeOfReading(t, script, ""), outcomeOfReading(t, script, "--fail never")
			for what, want := range oneByOne {
				if got := inRuns[what]; !reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %.300s, want %.300s", what, fmt.Sprint(got), fmt.Sprint(want))
				}
			}
		})
	}
}

func outcomeOfReading(t *testing.T, script, flags string) map[string]any {
	const helpers = `again() { groups --reset-offsets --group g --topic orders --to-offset 100 --execute; }
		topic() { kafka-topics.sh $B --create --topic orders $([ $# = 3 ] || echo --partitions $1) "${@:2}"; }`
	p := play(t, fmt.Sprintf("consume=\"$consume %s\"; %s", flags, helpers), "")
	defer p.Close()
	result := p.Run("main", script)
	processings := p.Processings("g", 1000)
	if result.ExitCode != 0 || len(processings) < 250 {
		t.Fatalf("%d processings after %+v", len(processings), result)
	}
	_, rate := p.Rates("g", "orders")
	return map[string]any{
		"result": result, "time": p.Now(), "processings": processings, "rate": rate,
		"audit": p.Audit("g"), "events": p.Events(1000), "digest": p.Digest(),
	}
}
