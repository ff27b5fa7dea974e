package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/target"
)

const looking = `
look() { groups --describe --group g "$@" 2>&1; }
once() { look | sim diagnose; }
twice() { { look; sleep ${1:-30}; look; } | sim diagnose; }
replicas() { kafka-topics.sh $B --describe --topic orders "$@" | sim diagnose; }
members() { n=$1; shift; for i in $(seq $n); do $consume "$@" 2>/dev/null & done; }
`

var findingLine = regexp.MustCompile(`(?m)^([a-z-]+): `)

func kindsIn(output string) string {
	var kinds []string
	for _, match := range findingLine.FindAllStringSubmatch(output, -1) {
		kinds = append(kinds, match[1])
	}
	return strings.Join(kinds, " ")
}

// Each cause of lag is made in the playground, and must be named from the playground's own table.
func TestDiagnoseNamesEachCause(t *testing.T) {
	const running = `topic 3; $produce --rate 10 & members 3; sleep 30; `
	const small = ` -X max.poll.records=5`
	for _, c := range []struct{ cause, script, kinds, says string }{
		{"stopped", running + `pkill -f 'sim consume'; sleep 20; once`, "no-consumer", "no active.*orders-0, orders-1, orders-2"},
		{"crashed", running + `kill -9 $!; sleep 5; twice 15`, "stuck-commit", `stuck on orders-\d:.*Nothing at all`},
		{"crashed long ago", running + `pkill -9 -f 'sim consume'; sleep 60; once`, "no-consumer", "no active"},
		{"frozen", running + `kill -STOP $!; sleep 5; twice 15`, "stuck-commit", "dead or frozen"},
		{
			"slow partition", `topic 3; $produce --rate 30 --entities 300 & members 3 --slow 1=1s` + small + `; sleep 60; once`,
			"slow-partition", "concentrated on orders-1:",
		},
		{
			"slow partition, twice", `topic 3; $produce --rate 30 --entities 300 & members 3 --slow 1=1s` + small + `; sleep 60; twice`,
			"slow-partition", "concentrated on orders-1:",
		},
		{
			"hot key", `topic 3; $produce --rate 20 --hot 90 & members 3 --work 100ms` + small + `; sleep 60; once`,
			"hot-partition", `Hot: orders-\d, with`,
		},
		{
			"hot key, twice", `topic 3; $produce --rate 20 --hot 90 & members 3 --work 100ms` + small + `; sleep 60; twice`,
			"hot-partition", "Between the tables",
		},
		{
			"slow member", `topic 4; $produce --rate 20 & members 1; members 1 --work 1s` + small + `; sleep 300; once`,
			"slow-member", "follows the member",
		},
		{
			"too few members", `topic 4; $produce --rate 20 & members 1 --work 100ms` + small + `; sleep 120; twice 120`,
			"(waiting )?falling-behind", "producers are faster.*too few",
		},
		{
			"too few, in one table", `topic 4; $produce --rate 20 & members 1 --work 200ms` + small + `; sleep 300; once`,
			"backlog", "too few",
		},
		{
			"too few partitions", `topic 2; $produce --rate 40 & members 2 --work 100ms` + small + `; sleep 60; twice`,
			"falling-behind", "more members would idle",
		},
		{
			"32 members on 48 partitions", `topic 48; members 32 --work 300ms` + small +
				`; sleep 30; $produce --rate 110 --entities 20000 & sleep 1200; once`,
			"too-many-partitions", "2 partitions for.*do not divide evenly",
		},
		{
			"32 members on 48 partitions, twice", `topic 48; members 32 --work 15ms; $produce --rate 2000 & sleep 60; twice 60`,
			"too-many-partitions", "do not divide evenly",
		},
		{
			"a hot key that is only just too much", `topic 3; $produce --rate 20 --hot 90 & members 3 --work 65ms` + small +
				`; sleep 60; { date; look; sleep 60; date; look; } | sim diagnose`, "hot-partition", "Between the tables",
		},
		{
			"range over topics", `for t in orders b c; do kafka-topics.sh $B --create --topic $t --partitions 1; done >/dev/null
			members 3 --topic b,c; sleep 30; { look; look --members; } | sim diagnose`, "too-many-partitions", "range assignor",
		},
		{
			"poison record", `topic 1; $produce --rate 5 & members 1 --fail 'order-30 paid' --on-error retry --commit after` +
				small + `; sleep 60; twice`, "stuck-commit", "retrying one record",
		},
		{
			"a poison record that crashes", `topic 1; $produce --rate 5 & members 1 --fail 'order-30 paid' --commit after` +
				small + `; sleep 120; twice`, "no-consumer", "stopped or crashed",
		},
		{
			"rebalance", running + `kill -STOP $!; members 1; sleep 10; once`, "rebalancing", "group is rebalancing",
		},
		{
			"no commit", `topic 2; $produce --count 50; kafka-console-consumer.sh $B --topic orders --group g \
			--consumer-property enable.auto.commit=false &>/dev/null & sleep 30; once`, "no-commit", "on orders-0, orders-1",
		},
		{
			"offline partition", `kafka-topics.sh $B --create --topic orders --replica-assignment 1,3 >/dev/null
			$produce --count 50; members 1; sleep 20; sim broker stop 3; sleep 20; once; replicas`,
			"offline offline", "(?s)No log end for orders-1\\..*No leader for orders-1\\.",
		},
		{
			"open transaction", `topic 1; $produce --rate 5 & members 1 -X isolation.level=read_committed; sleep 20
			$produce --rate 1 --transactional-id x --transaction-size 1000 & sleep 10; twice 20`,
			"stuck-commit", "open transaction",
		},
		{
			"truncated log", `kafka-topics.sh $B --create --topic orders --replica-assignment 2:3 >/dev/null
			$produce --count 10; sim broker stop 3; $produce --count 10; $consume --count 20; sim broker stop 2
			sim broker start 3; kafka-leader-election.sh $B --election-type unclean --all-topic-partitions >/dev/null; once`,
			"negative-lag no-consumer", "past the log's end on orders-0",
		},
		{
			"rewind", `topic 1; $produce --count 50; $consume --count 50
			{ look; groups --group g --topic orders --reset-offsets --to-earliest --execute; look; } | sim diagnose`,
			"commit-went-back no-consumer", "went back on orders-0",
		},
		{
			"the producer changes", `topic 1; members 1 --work 100ms` + small + `; $produce --rate 8 & sleep 30
			{ date; look; sleep 30; date; look; $produce --rate 30 >/dev/null & sleep 60; date; look; } >f; sim diagnose <f`,
			"falling-behind", "the producer changed",
		},
		{
			"the consumer changes", `topic 1; $produce --rate 8 & members 1; sleep 30; { date; look; sleep 30; date; look; } >f
			kill $!; members 1 --work 1s` + small + `; sleep 60; { date; look; } >>f; sim diagnose <f`,
			"falling-behind", "the consumer changed",
		},
		{
			"a broker is down", `kafka-topics.sh $B --create --topic orders --replica-assignment 1:2:3,2:3:1,3:1:2 \
			--config min.insync.replicas=3 >/dev/null; sim broker stop 2; replicas; replicas --under-replicated-partitions`,
			"under-min-isr under-replicated under-replicated", "Broker 2 is in sync for nothing",
		},
		{
			"a broker is back", `kafka-topics.sh $B --create --topic orders --replica-assignment 1:2:3,2:3:1,3:1:2 >/dev/null
			sim broker stop 2; sim broker start 2; sleep 20; replicas`, "skewed-leaders", "does not lead orders-1,",
		},
	} {
		t.Run(c.cause, func(t *testing.T) {
			underSeeds(t, 2, func(l learner) {
				output := l.Run("main", looking+c.script).Stdout
				if !regexp.MustCompile("^"+c.kinds+"$").MatchString(kindsIn(output)) ||
					!regexp.MustCompile(c.says).MatchString(output) {
					l.t.Errorf("want %s, and %q:\n%s", c.kinds, c.says, output)
				}
			})
		})
	}
}

func TestDiagnoseNamesNothingInAHealthyGroup(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
		partitions, rate := 1+r.IntN(12), 1+r.IntN(100)
		script := fmt.Sprintf(`topic %d; for i in $(seq %d); do members 1 --work %dus %s; sleep 1.%d; done; sleep 20
			$produce --rate %d %s & sleep %d; once; look --verbose | sim diagnose; twice %d; replicas
			{ look --members; look --state; look; } | sim diagnose`,
			partitions, 1+r.IntN(partitions+1), r.IntN(300_000/rate),
			pick("", "--commit after", "-X group.protocol=consumer", "-X isolation.level=read_committed"), r.IntN(10),
			rate, pick("", "--entities 500", "--hot 60", "--transactional-id x --transaction-size 2"),
			40+r.IntN(60), 5+r.IntN(60))
		l := newLearner(t, seed)
		output := l.Run("main", looking+script).Stdout
		if strings.Count(output, "Nothing here looks wrong.") != 5 || regexp.MustCompile(`orders-\d`).MatchString(output) {
			t.Fatalf("seed %d: %s\n%s", seed, script, output)
		}
		l.Close()
	}
}

const pastedTable = `GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
g orders 0 900 905 5 a$HOME /10.0.0.1 app
g orders 1 2000 50000 48000 TABLE /10.0.0.2 app
`

func TestDiagnosePrints(t *testing.T) {
	l := newLearner(t, 1)
	before := l.does("sim digest")
	l.gets("sim diagnose <<'END' | head -11\n"+pastedTable+"END", `Group g: lag 48005 on 2 partitions, with 2 members

Lag by partition
  orders P0      5  ....................  a$HOME
! orders P1  48000  ####################  TABLE

Lag by member
  a$HOME      5  ....................  1 partition, /10.0.0.1
  TABLE   48000  ####################  1 partition, /10.0.0.2

hot-partition: Hot: orders-1, with 48000 of the group's lag of 48005. At least twice as much was written there as to `+
		`the topic's median partition. That points to a hot key. One member reads a partition, so more members cannot share it.`)
	l.sees("sim digest", before)
	if r := l.Run("main", "printf 'x\\ng t 0 1 2 3\\n' | sim diagnose"); r.ExitCode != 1 || r.Stdout != "" ||
		!strings.HasPrefix(r.Stderr, "sim diagnose: Cannot read line 2: ") {
		t.Errorf("%+v", r)
	}
}

func TestTheNextCommandRuns(t *testing.T) {
	l := newLearner(t, 1)
	l.does("topic 2; $produce --count 9000; $consume --count 10")
	for _, rows := range []string{"g orders 1 2000 50000 48000\ng orders 0 9 9 0", "g orders 0 9 5 -4 - - -", "g orders 0 9 - -"} {
		diagnoses, _ := engine.Diagnose(rows)
		for _, f := range diagnoses[0].Findings {
			if r := l.Run("main", f.Next); r.ExitCode != 0 || !regexp.MustCompile("order|Empty").MatchString(r.Stdout) {
				t.Errorf("%s: %+v", f.Next, r)
			}
		}
	}
}

// paste replays a typed text at a rules level, and returns the output and the notes' ids.
func paste(level int, setup, text string) (output string) {
	p := engine.NewWithRules(1, level)
	defer p.Close()
	for _, line := range []string{setup, "clear", text} {
		p.Apply(engine.Input{Terminal: "main", Kind: engine.Line, Text: line})
		for until := p.Now() + time.Minute; p.Now() < until; {
			p.Advance(until, math.MaxInt64)
		}
	}
	for _, row := range p.Scrollback("main", 100) {
		if row.Stream != engine.Echo {
			output += row.Text + row.Note.ID + "\n"
		}
	}
	return output
}

func TestAPastedTable(t *testing.T) {
	const (
		command = "$ kafka-consumer-groups.sh --bootstrap-server localhost:9092 \\\n  --describe --group g\n"
		create  = "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic orders"
		group   = "sim produce --topic orders --count 1; sim consume --topic orders --group g --count 1"
		topic   = "$ kafka-topics.sh --bootstrap-server localhost:9092 --describe --topic orders\n" +
			"Topic: orders Partition: 0 Leader: 0 Replicas: 0 Isr: 0"
	)
	for _, c := range []struct {
		level             int
		setup, text, want string
	}{
		{1, "", pastedTable, `^paste.output\n$`},
		{2, "", pastedTable, `(?s)^diagnose.pasted\ndiagnose.in-history\n.*a\$HOME.*Hot: orders-1`},
		{2, "", "What's wrong?\r\n" + strings.ReplaceAll(pastedTable, "\n", "\r\n"), "Hot: orders-1"},
		{2, "", command + pastedTable, `(?s)^diagnose.pasted\ndiagnose.not-run\n.*Hot: orders-1`},
		{2, "", command + pastedTable + "g orders 2 1", "Cannot read line 6"},
		{2, "", "$ date\nSun Mar  1 10:00:00 UTC 2026\n" + command + pastedTable + "$ sleep 60; date", "Hot: orders-1"},
		{2, "", "$ cat lag.txt\n" + strings.TrimSpace(pastedTable) + "  <<< this one", "Hot: orders-1"},
		{2, group, command + pastedTable, `(?s)diagnose.not-run.*Hot: orders-1`},
		{2, create, topic, `^diagnose.in-history\npaste.prompt\npaste.output\nTopic: orders\tTopicId.*\n.*\n$`},
		{2, "", "$ " + create + "\n" + topic, `^paste.prompt\npaste.output\nCreated topic`},
		{2, "", "$ " + create + "\n" + command + pastedTable, `(?s)^diagnose.in-history\n.*Created topic`},
		{2, "", "echo '\n" + pastedTable + "' | wc -l", `^diagnose.in-history\n5\n$`},
		{2, "", "cat <<END | wc -l\n" + pastedTable + "END", `^diagnose.in-history\n3\n$`},
		{2, "", "sim diagnose <<END\n" + pastedTable + "END", `^diagnose.in-history\nGroup g`},
		{2, "", `yes "g orders 0 900 905 5 a /10.0.0.1 app" | head -1 | sim diagnose`, `^Group g: lag 5`},
		{2, "sim diagnose <<END", pastedTable + "END", `^diagnose.in-history\nGroup g`},
	} {
		if got := paste(c.level, c.setup, c.text); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("rules %d:\n%s\ngot:\n%s\nwant %s", c.level, c.text, got, c.want)
		}
	}
	l := newLearner(t, 1)
	l.sees(pastedTable, "Hot: orders-1", "!history")
	l.sees(command+pastedTable, "!Hot", "GroupIdNotFound")
}

// stuckTables is two tables of one group, in which every tenth partition is stuck.
func stuckTables(partitions int) string {
	var text strings.Builder
	for _, end := range []int{1_000_000, 1_001_000} {
		text.WriteString(pastedTable[:strings.Index(pastedTable, "\n")+1])
		for i := range partitions {
			commit := end - i%7
			if i%10 == 0 {
				commit = 990_000
			}
			fmt.Fprintf(&text, "%-15s topic-%-9d %-10d %-15d %-15d %-15d app-%08x-51d3-4c0e-9a55-7f1d2c3b4a59 %-15s app\n",
				"billing", i/100, i%100, commit, end, end-commit, i%500<<16, "/10.0.0.1")
		}
	}
	return text.String()
}

func BenchmarkDiagnose(b *testing.B) {
	text := stuckTables(5000)
	var times []time.Duration
	for b.Loop() {
		for range rounds {
			times = append(times, timed(func() {
				if diagnoses, refusal := engine.Diagnose(text); refusal != nil || diagnoses[0].Findings == nil {
					b.Fatal(refusal)
				}
			}))
		}
	}
	target.AtMost("Diagnosing 10,000 rows, "+platform(), float64(target.Median(times).Milliseconds()), 1000, " ms", "")
}
