package describe

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const (
	uuidA = "0b7e2f6c-51d3-4c0e-9a55-7f1d2c3b4a59"
	uuidB = "e41c9d20-8a7b-4f36-b1c2-d09e8f7a6b5c"

	head = "GROUP    TOPIC   PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG   CONSUMER-ID   HOST   CLIENT-ID\n"
	rows = "billing  orders  0          120             125             5     app-" + uuidA + " /10.0.0.1 app\n" +
		"billing  orders  1          -               40              -     app-" + uuidB + " /10.0.0.2 app\n" +
		"billing  orders  2          7               9000            8993  -     -     -\n"
	table = head + rows
	read  = "billing: orders-0 120 125 5 app-0b7e, orders-1 - 40 - app-e41c, orders-2 7 9000 8993 -"

	topic = "Topic: orders\tTopicId: Zm9vYmFyZm9vYmFyZm9vYg\tPartitionCount: 2\tReplicationFactor: 3\t" +
		"Configs: leader.replication.throttled.replicas=0:1,1:2,min.insync.replicas=2\n" +
		"\tTopic: orders\tPartition: 0\tLeader: 1\tReplicas: 1,2,3\tIsr: 1,3\tElr: \tLastKnownElr: \n" +
		"\tTopic: orders\tPartition: 1\tLeader: none\tReplicas: 2,3,1\tIsr: \tElr: 2\tLastKnownElr: 2\n"
	topicRead = "orders 2 min 2: {0 1 [1 2 3] [1 3] []} {1 -1 [2 3 1] [] []}"
)

// outline is all that was read, in a line for each table, or else the refusal.
func outline(texts ...string) string {
	got, refusal := Read(texts...)
	if refusal != nil {
		return refusal.Why.Text("en")
	}
	var lines []string
	for _, g := range got.Groups {
		for _, table := range g.Tables {
			var cells []string
			for _, r := range table.Rows {
				owner := regexp.MustCompile(`(-\w{4})\w{4}(-\w+){4}$|^$`).ReplaceAllString(r.Owner.ID, "$1")
				if owner == "" {
					owner = "-"
				}
				cells = append(cells, fmt.Sprintf("%s-%d %d %d %d %s", r.Topic, r.Number, r.Commit, r.End, r.Lag, owner))
			}
			lines = append(lines, g.Name+": "+strings.ReplaceAll(strings.Join(cells, ", "), fmt.Sprint(int64(Unknown)), "-"))
		}
		for _, m := range g.Members {
			lines = append(lines, fmt.Sprint(g.Name, " member ", m.Host, " ", m.Partitions))
		}
		if g.State != Unstated {
			lines = append(lines, g.Name+" is "+[]string{"", "stable", "empty", "rebalancing"}[g.State])
		}
	}
	for _, t := range got.Topics {
		lines = append(lines, fmt.Sprintf("%s %d min %d: %s", t.Name, t.Count, t.MinISR,
			strings.Trim(fmt.Sprint(t.Partitions), "[]")))
	}
	return strings.Join(lines, "\n")
}

func replace(text, pattern, with string) string {
	return regexp.MustCompile("(?m)"+pattern).ReplaceAllString(text, with)
}

const logLine = "[2026-03-01 10:15:00,123] WARN [AdminClient clientId=adminclient-1] Connection to node -1 " +
	"(localhost/127.0.0.1:9092) could not be established. (org.apache.kafka.clients.NetworkClient)\n"

// pastings are the things that happen to any output on its way here.
var pastings = map[string]func(string) string{
	"clean":        func(s string) string { return s },
	"CRLF":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":           func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"BOM":          func(s string) string { return "\ufeff" + s },
	"no last LF":   func(s string) string { return strings.TrimSpace(s) },
	"tabs":         func(s string) string { return replace(s, `[ \t]+`, "\t") },
	"collapsed":    func(s string) string { return replace(s, `[ \t]+`, " ") },
	"no-break":     func(s string) string { return replace(s, `[ \t]`, "\u00a0") },
	"full-width":   func(s string) string { return replace(s, `[ \t]+`, "\u3000") },
	"zero-width":   func(s string) string { return replace(s, `orders`, "\u200borders") },
	"colours":      func(s string) string { return replace(s, `orders`, "\x1b[01;31m\x1b[Korders\x1b[m\x1b[K") },
	"indented":     func(s string) string { return replace(s, `^(.)`, "    $1") },
	"double space": func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n") },
	"fence":        func(s string) string { return "Here's what I get:\n```text\n" + s + "```\nAny idea? It's 3 am.\n" },
	"prompts": func(s string) string {
		return "[ops@kafka-1 ~]$ bin/kafka-x.sh --bootstrap-server b1:9092 \\\n>   --describe\n\n" + s + "[ops@kafka-1 ~]$ "
	},
	"watch": func(s string) string {
		return "Every 2.0s: kafka-x.sh --describe     host: Sun Mar  1 10:15:00 2026\n\n" + s
	},
	"logs":        func(s string) string { return logLine + replace(s, `\n`, "\n"+logLine) },
	"JVM":         func(s string) string { return "SLF4J: Class path contains multiple SLF4J bindings.\n" + s },
	"remark":      func(s string) string { return strings.TrimSpace(s) + "   <- this one\n" },
	"loop":        func(s string) string { return "$ for i in 1 2 3; do look; done\n" + s },
	"quoted mail": func(s string) string { return replace(s, `^(.)`, "> $1") },
	"compose":     func(s string) string { return replace(s, `^(.)`, "tools-1  | $1") },
}

func TestPastingChangesNothing(t *testing.T) {
	for name, paste := range pastings {
		for text, want := range map[string]string{table: read, topic: topicRead} {
			if got := outline(paste(text)); got != want {
				t.Errorf("%s:\n%s\n got %s\nwant %s", name, paste(text), got, want)
			}
			if _, found := Split(paste(text)); !found {
				t.Errorf("%s: Split finds no table", name)
			}
		}
	}
}

func TestForms(t *testing.T) {
	const first = `^\S+ +`
	unnamed, noOwners := strings.TrimPrefix(read, "billing"), replace(read, ` app-\w+`, " -")
	for _, c := range []struct{ name, text, want string }{
		{"no header", rows, read},
		{"2.x", replace(table, first, ""), unnamed},
		{"2.x, no header", replace(rows, first, ""), unnamed},
		{"2.x under its command", "$ kafka-consumer-groups --describe --group 'billing'\n" + replace(table, first, ""), read},
		{"2.0's idle member", replace(table, first, "") + "- - - - - app-" + uuidA + " /10.0.0.3 app\n", unnamed},
		{"verbose", replace(replace(table, `(orders +\d)`, "$1 4"), "PARTITION", "PARTITION LEADER-EPOCH"), read},
		{"verbose, no header", replace(rows, `(orders +\d)`, "$1 -"), read},
		{"first columns", replace(table, `^((\S+ +){6}).*`, "$1"), noOwners},
		{"first columns, no header", replace(rows, `^((\S+ +){6}).*`, "$1"), noOwners},
		{"only lag", "TOPIC PARTITION LAG\na 0 5\n", ": a-0 - - 5 -"},
		{"no lag", "PARTITION CURRENT-OFFSET LOG-END-OFFSET\n0 2 5\n", ": -0 2 5 3 -"},
		{"other order", "LAG PARTITION TOPIC\n5 0 a\n", ": a-0 - - 5 -"},
		{"host first", "HOST CONSUMER-ID LAG PARTITION\n/10.0.0.1 m 5 0\n- - 6 1\n", ": -0 - - 5 m, -1 - - 6 -"},
		{"extra columns", replace(replace(table, `^(\S+ +\S+ +\S+)(.*)`, "X $1 7$2 Y"), "PARTITION 7", "PARTITION N"), read},
		{"lower case", strings.ToLower(head) + rows, read},
		{"CSV", replace(table, ` +`, ","), read},
		{"quoted CSV", replace(replace(table, `[^ \n]+`, `"$0"`), ` +`, ";"), read},
		{"Markdown", replace(replace(head+"--- --- ---\n"+rows, ` +`, " | "), `^(.+)$`, "| $1 |"), read},
		{"client with spaces", replace(table, `app\b`, "my app 1"), strings.ReplaceAll(read, "app", "my app 1")},
		{"the same, no header", replace(rows, `app\b`, "my app 1"), strings.ReplaceAll(read, "app", "my app 1")},
		{"empty client", replace(table, `app\b`, ""), strings.ReplaceAll(read, "app", "")},
		{"group with spaces", replace(table, "billing", "team 2 billing"), "team 2 " + read},
		{"numeric names", head + "1 2 3 4 9 5 - - -\n", "1: 2-3 4 9 5 -"},
		{"IPv6", replace(table, `/10.0.0.`, "/0:0:0:0:0:0:0:"), read},
		{"offline and negative", head + "g t 0 5 - - - - -\ng t 1 9 4 -5 - - -\n", "g: t-0 5 - - -, t-1 9 4 -5 -"},
		{"twice", table + "\n" + table, read + "\n" + read},
		{"twice, no header", rows + rows, read + "\n" + read},
		{"a header on each page", replace(table, `^(billing +orders +2)`, head+"$1"), read},
		{"two groups", table + replace(table, "billing", "mail"), read + "\nmail" + unnamed},
		{"empty", "\nConsumer group 'billing' has no active members.\n\n" + table, read + "\nbilling is empty"},
		{"rebalancing", "Warning: Consumer group 'it's' is rebalancing.\n", "it's is rebalancing"},
		{"no longer", "Warning: Consumer group 'billing' is rebalancing.\n" + table + table, read + "\n" + read},
		{"deletion", "TOPIC PARTITION STATUS\nold 0 Successful\n" + table, read},
		{"reset", table + "\nGROUP TOPIC PARTITION NEW-OFFSET\nbilling orders 0 0\n", read},
		{
			"--state", "GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS\ng b1:9092 (1)  Empty 0\n", "g is empty",
		},
		{
			"--members", "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS\ng a-1 /10.0.0.1 app 7 3\ng a-2 /10.0.0.2 a 0\n",
			"g member /10.0.0.1 3\ng member /10.0.0.2 0",
		},
		{
			"3.x's --members --verbose", "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS ASSIGNMENT\n" +
				"g a-1 /10.0.0.1 a 3 t(0,1), u(0)\n", "g member /10.0.0.1 3",
		},
		{
			"4.x's --members --verbose", "GROUP CONSUMER-ID GROUP-INSTANCE-ID HOST CLIENT-ID #PARTITIONS CURRENT-EPOCH " +
				"CURRENT-ASSIGNMENT TARGET-EPOCH TARGET-ASSIGNMENT\ng a-1 /10.0.0.1 a 2 8 t:0,1 9 t:0\n", "g member /10.0.0.1 2",
		},
		{
			"2.x's topic", "Topic:t\tPartitionCount:1\tReplicationFactor:2\tConfigs:\tMarkedForDeletion:true\n" +
				"\tTopic: t\tPartition: 0\tLeader: -1\tReplicas: 0,1\tIsr: 1\tMarkedForDeletion: true\n",
			"t 1 min 0: {0 -1 [0 1] [1] []}",
		},
		{"tabs lost", strings.ReplaceAll(topic, "\t", ""), topicRead},
		{"described twice", replace(topic, "Isr: 1,3", "Isr: 1") + topic, topicRead},
		{
			"filtered", "\tTopic: t\tPartition: 7\tLeader: 1\tReplicas: 1,2,3\tIsr: 1\tAdding Replicas: 3\t" +
				"Removing Replicas: 2\n\tTopic: u\tPartition: 0\tLeader: 2\tReplicas: 2,4\tIsr: 2\tOffline: \tObservers: 4\n",
			"t 0 min 0: {7 1 [1 2 3] [1] [3]}\nu 0 min 0: {0 2 [2 4] [2] [4]}",
		},
	} {
		if got := outline(c.text); got != c.want {
			t.Errorf("%s:\n%s\n got %s\nwant %s", c.name, c.text, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "no table"},
		{head, "no table"},
		{"\xff\xfe" + replace(table, `(?s).`, "$0\x00"), "not UTF-8 text"},
		{strings.ReplaceAll(table, "billing", "\x92\x8d"), "line 2: it has bytes that are not UTF-8"},
		{"Error: Consumer group 'x' does not exist.\n", "no table"},
		{replace(table, "8993", "899"), "line 4: its LAG should be 8993"},
		{replace(table, `40 +-`, "40 40"), "line 3: it has a LAG of 40 without"},
		{replace(table, "9000", "9,000"), `line 4: "9,000" is not what Kafka prints for LOG-END-OFFSET`},
		{replace(table, "9000", "9E+03"), `line 4: "9E\+03"`},
		{replace(table, "9000", "9 000"), "line 4: its|line 4: \""},
		{replace(table, "9000", "99999999999999999999"), "line 4: "},
		{replace(table, " /10.0.0.1", "\n/10.0.0.1"), "line 2: it has 7 cells for 9 columns"},
		{replace(table, "CONSUMER-ID", "\nCONSUMER-ID"), "line 2: it is only part of a header"},
		{replace(rows, " app-", "\napp-"), "line 2: "},
		{head + "billing orders\n", "line 2: it has 2 cells"},
		{table + "billing ord", "line 5: it has 2 cells"},
		{replace(table, `orders +0`, "orders about 0"), `line 3: its group would be "billing", under a row of "billing orders"`},
		{replace(table, `orders +1`, "the orders 1"), `line 3: its group would be "billing the"`},
		{table + "mail orders 0", "line 5: it has 3 cells"},
		{rows + "billing orders 3 1 2 1", "line 4: it has 6 cells"},
		{rows[3:], "line 2: the row above it seems to have lost its start"},
		{head + strings.ReplaceAll(rows, "\n", " "), "line 2: several rows"},
		{strings.ReplaceAll(table, "\n", " "), "line 1: "},
		{"g 5 0 10 10 0\n", "line 1: it has no header"},
		{"g t 0 10 20 30\n", "line 1: it has no header"},
		{"0 10 20 10\n", "line 1: it has no header"},
		{table + "billing orders 2 7 9000 8993 - - -\n", "line 5: its partition is in this table already"},
		{"PARTITION LAG\n0 1\n0 2\n", "line 3: partition 0 comes twice"},
		{"GROUP TOPIC PARTITION START-OFFSET LAG\ng t 0 0 5\n", "line 1: this is a share group's"},
		{"GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS\ng a-1 /10.0.0.1 a\n", "line 2: a row of --members"},
		{replace(topic, `\tIsr: 1,3`, "\nIsr: 1,3"), `line 2: it has no "Isr:"`},
		{replace(topic, `Isr: 1,3`, "Isr: 1\n,3"), "line 3: it seems to be the rest"},
		{replace(topic, `Isr: 1,3.*`, "Isr: 1,"), `line 2: "1," is not`},
		{replace(topic, `Isr: 1,3`, "Isr: 3"), "line 2: its Isr lacks the leader"},
		{replace(topic, `\tElr: 2.*`, ""), "line 3: it seems to be cut"},
		{strings.ReplaceAll(topic, "\n", " "), "line 1: several rows"},
		{topic + "\tTopic: ord", "line 4: it has no \"Partition:\""},
		{strings.Repeat("\n", MaxLines+1), "past the limit of 16 MiB and 100000 lines"},
		{strings.Repeat("x", MaxBytes+1), "past the limit of 16 MiB"},
		{strings.Repeat("x ", maxLineBytes), "line 1: it is past the limit"},
	} {
		if got := outline(c.text); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%.900s\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestSeveralTexts(t *testing.T) {
	if got := outline(strings.ReplaceAll(table, "\n", "\r"), strings.TrimSpace(rows), topic); got != read+"\n"+read+"\n"+topicRead {
		t.Errorf("got %s", got)
	}
	for second, want := range map[string]string{
		head + "billing orders\n":      "1 billing orders Cannot read line 2: ",
		"notes":                        "1  There is no table",
		strings.Repeat("\n", MaxLines): "-1  The text is past the limit",
	} {
		_, refusal := Read(table, second)
		if got := fmt.Sprint(refusal.Text, " ", refusal.Line, " ", refusal.Why.Text("en")); !strings.HasPrefix(got, want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

// A window of any width may wrap or cut the lines, and a selection may end anywhere.
func TestNoWidthIsMisread(t *testing.T) {
	for _, text := range []string{table, rows, topic} {
		whole, _ := Read(text)
		for width := 20; width < 170; width++ {
			isTrue(t, whole, replace(text, fmt.Sprintf(`(.{%d})`, width), "$1\n"), true)
			isTrue(t, whole, replace(text, fmt.Sprintf(`^(.{%d}).*`, width), "$1"), true)
		}
		for end := range len(text) {
			if text != topic { // a last ISR that is cut after a broker is a valid one
				isTrue(t, whole, text[:end], false)
			}
		}
	}
}

// isTrue checks that a damaged text is refused, or says nothing that the whole one does not.
func isTrue(t *testing.T, whole *Text, damaged string, allRows bool) {
	t.Helper()
	got, refusal := Read(damaged)
	if refusal != nil {
		return
	}
	if whole.Topics != nil && replace(outline(damaged), "min 0", "min 2") != topicRead {
		t.Errorf("misread as %s:\n%s", outline(damaged), damaged)
	}
	for _, g := range got.Groups {
		table, want := g.Tables[0], whole.Groups[0].Tables[0]
		wrong := g.Name != "billing" || len(g.Tables) > 1 || allRows && len(table.Rows) != len(want.Rows)
		for _, r := range table.Rows {
			w := want.Find(r.Partition)
			wrong = wrong || w == nil || r.Commit != w.Commit || r.End != w.End || r.Lag != w.Lag ||
				table.HasOwners && !table.CutOwners && r.Owner.ID != w.Owner.ID
		}
		if wrong {
			t.Errorf("misread as %s:\n%s", outline(damaged), damaged)
		}
	}
}

func TestCommandsAreNoTables(t *testing.T) {
	for _, text := range []string{
		"f 0 1 2 1", "for i in 1 2 3 4 5; do\n echo $i\ndone", "kafka-topics.sh --describe --topic orders",
		"grep 'Topic: orders' f", "echo partition lag", "grep -E 'PARTITION|LAG' f", "seq 1 2 3", "Topic: orders",
	} {
		if _, found := Split(text); found {
			t.Errorf("%q is taken for a table", text)
		}
	}
}
