package engine

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func newPair(t *testing.T, d Difference) *Playground {
	p := New(1)
	t.Cleanup(p.Close)
	p.AddTwin(d)
	return p
}

func TestATwinWithNoDifferenceIsItsPlayground(t *testing.T) {
	alone := New(1)
	defer alone.Close()
	p := newPair(t, Difference{})
	for _, script := range []string{busyCluster, carryOn} {
		if got, want := p.Run("main", script).Stdout, alone.Run("main", script).Stdout; got != want {
			t.Errorf("beside a twin it prints\n%s\nand alone\n%s", got, want)
		}
	}
	if p.Now() != alone.Now() || p.Twin().Now() != p.Now() || p.Twin().Digest() != alone.Digest() {
		t.Errorf("the twin is at %v, and its playground at %v; want %v and one digest", p.Twin().Now(), p.Now(), alone.Now())
	}
}

func TestAPairWaitsForTheSlowerSideHoweverTimeIsSliced(t *testing.T) {
	for _, slice := range []time.Duration{7 * time.Millisecond, time.Hour} {
		p := newPair(t, Difference{Opening: "N=2;", TwinOpening: "N=5;"})
		p.Input(Input{Terminal: "main", Kind: Script, Text: "N=2; sleep $N"})
		waitsFrom := time.Hour
		for p.Terminals()[0].Pace != AtPrompt {
			if p.Terminals()[0].WaitsForTwin {
				waitsFrom = min(waitsFrom, p.Now())
			}
			p.Advance(p.Now()+slice, 50)
		}
		if waitsFrom.Round(time.Second) != 2*time.Second {
			t.Errorf("in slices of %v it waits for the twin from %v", slice, waitsFrom)
		}
		if p.Now().Round(time.Second) != 5*time.Second || p.Twin().Now() != p.Now() {
			t.Errorf("in slices of %v it ends at %v and %v", slice, p.Now(), p.Twin().Now())
		}
	}
}

// Each change must give what the reader would have got by typing it.
func TestAChangedSettingIsAsIfTyped(t *testing.T) {
	const script = "kafka-topics.sh --create --topic t --partitions 3 --replication-factor 3" + server + `
sim net drop-ack
sim produce --topic t --rate 20 --count 200 -X batch.size=50 PRODUCER &
sim consume --topic t --group g --work 200ms CONSUMER &
sleep 6; sim consume --topic t --group g --work 200ms CONSUMER &
sleep 9; kill -9 $!; sleep 1`
	for _, c := range []struct{ name, value, producer, consumer string }{
		{"acks", "1", "-X acks=1", ""},
		{"enable.idempotence", "false", "-X enable.idempotence=false", ""},
		{"--key", "none", "--key none", ""},
		{"partitioner.ignore.keys", "true", "-X partitioner.ignore.keys=true", ""},
		{"--commit", "before", "", "--commit before"},
		{"partition.assignment.strategy", assignors + "CooperativeStickyAssignor", "",
			"-X partition.assignment.strategy=" + assignors + "CooperativeStickyAssignor"},
	} {
		p, typed := newPair(t, Difference{Setting: c.name, Value: c.value}), New(1)
		p.Run("main", strings.NewReplacer("PRODUCER", "", "CONSUMER", "").Replace(script))
		typed.Run("main", strings.NewReplacer("PRODUCER", c.producer, "CONSUMER", c.consumer).Replace(script))
		state := func(p *Playground) string { return fmt.Sprint(p.Digest(), p.TopicAudit("t"), p.Audit("g").Revoked) }
		if got := state(p.Twin()); got != state(typed) || got == state(p) {
			t.Errorf("%s: the twin has %s, typing gives %s, and no change %s", c.name, got, state(typed), state(p))
		}
		typed.Close()
	}
}

func TestSettingsAreThoseThatApply(t *testing.T) {
	for script, want := range map[string]string{
		"kafka-topics.sh --list" + server:                                                     "",
		"echo a | kcat -P -b localhost:9092 -t t -X acks=1":                                   "acks[1][kcat]",
		"sim produce --topic t --count 1 --hot 50 --transactional-id x":                       "partitioner.ignore.keys[false][sim produce]",
		"timeout 2 sim consume --topic t --group g --commit after -X group.protocol=consumer": "--commit[after][sim consume]",
		"timeout 2 sim consume --topic t --group g --share":                                   "",
		"echo acks=0 > f; echo a | kafka-console-producer.sh --topic t --command-config f" + server: "" +
			"acks[0][kafka-console-producer.sh]partitioner.ignore.keys[false][kafka-console-producer.sh]",
	} {
		p, got := New(1), ""
		p.Run("main", script)
		for _, s := range p.Settings() {
			got += s.Name + fmt.Sprint(s.Values) + fmt.Sprint(s.Programs)
		}
		if got != want {
			t.Errorf("%s offers %s, want %s", script, got, want)
		}
		p.Close()
	}
}

func TestAKillReachesTheSameConsumerInTheTwin(t *testing.T) {
	p := newPair(t, Difference{Opening: "N=1;", TwinOpening: "N=2;"})
	p.Run("main", "N=1; for i in $(seq $N); do sim produce --topic t --count 1; done")
	p.Run("main", strings.Repeat("sim consume --topic t --group g &\nsleep 5\n", 3))
	own, twins := p.Groups()[0].Members, p.Twin().Groups()[0].Members
	if own[1].PID == twins[1].PID {
		t.Fatal("the sides have the same process numbers, so this shows nothing")
	}
	p.Run("other", fmt.Sprint("sleep 1; kill -9 ", own[1].PID))
	for _, side := range p.sides() {
		for _, member := range side.Groups()[0].Members {
			if member.Crashed != (member.Name == own[1].Name) {
				t.Errorf("%s: crashed is %v", member.Name, member.Crashed)
			}
		}
	}
}

func TestACrashGivesUpNoPartitionInARebalance(t *testing.T) {
	p := New(1)
	defer p.Close()
	p.Run("main", "sim produce --topic t --count 1; sim consume --topic t --group g & sleep 10; kill -9 $!; sleep 1")
	if audit := p.Audit("g"); audit.Processed != 1 || audit.Revoked != 0 {
		t.Errorf("it has processed %d, and given up %d", audit.Processed, audit.Revoked)
	}
}
