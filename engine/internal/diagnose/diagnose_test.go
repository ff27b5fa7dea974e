package diagnose

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine/internal/note"
)

// table writes a group's table. Each row is "COMMIT END MEMBER", for partitions 0, 1… of t, or of the topic that an
// item such as "u:" names.
func table(rows ...string) string {
	text, topic, number := "\nGROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n", "t", 0
	for _, row := range rows {
		if name, ok := strings.CutSuffix(row, ":"); ok {
			topic, number = name, 0
			continue
		}
		cells, lag, owner := strings.Fields(row), "-", "- - -"
		var commit, end int64
		if n, _ := fmt.Sscan(row, &commit, &end); n == 2 {
			lag = fmt.Sprint(end - commit)
		}
		if cells[2] != "-" {
			owner = cells[2] + " /10.0.0.1 app"
		}
		text += fmt.Sprintln("g", topic, number, cells[0], cells[1], lag, owner)
		number++
	}
	return text
}

// topic writes a topic's description. Each row is "LEADER REPLICAS ISR".
func topic(name, configs string, rows ...string) string {
	text := fmt.Sprintf("Topic: %s\tPartitionCount: %d\tReplicationFactor: 3\tConfigs: %s\n", name, len(rows), configs)
	for i, row := range rows {
		cells := strings.SplitN(row+" ", " ", 3)
		text += fmt.Sprintf("\tTopic: %s\tPartition: %d\tLeader: %s\tReplicas: %s\tIsr: %s\n",
			name, i, cells[0], cells[1], cells[2])
	}
	return text
}

func at(second int) string {
	return fmt.Sprintf("Sun Mar  1 10:%02d:%02d UTC 2026\n", second/60, second%60)
}

var partitionNames = regexp.MustCompile(`\b[tuv]-\d+`)

// outline lists the findings with the partitions that they name. words is all that is said.
func outline(t *testing.T, text string) (findings, words string) {
	t.Helper()
	sections, err := Text(text)
	if err != nil {
		t.Fatalf("%s%v", text, err)
	}
	var all []string
	for _, s := range sections {
		for _, f := range s.Findings {
			said := note.Chain(f.What, f.Why, f.Unproven).Text("en")
			all = append(all, strings.Join(append([]string{f.Kind}, partitionNames.FindAllString(said, -1)...), " "))
			words += said + "\n" + f.Next + "\n" + f.Lesson + "\n"
			if _, err := os.Stat("../../../site/lessons/en/" + f.Lesson + ".md"); f.Lesson != "" && err != nil {
				t.Error(err)
			}
			if f.Why.Text("en") == "" || f.Unproven.Text("en") == "" || !strings.HasPrefix(f.Next, "kafka-") {
				t.Errorf("%+v is incomplete", f)
			}
		}
		for _, remark := range s.Remarks {
			words += remark.Text("en") + "\n"
		}
	}
	return strings.Join(all, "; "), words
}

var cases = []struct{ name, text, findings, says string }{
	{"between commits", table("5000 5040 a", "5100 5101 b", "4900 4900 c"), "", "One table cannot show"},
	{"a busy topic", table("90000000 90004000 a", "90000000 90000100 b"), "", ""},
	{"markers", table("10 11 a", "20 21 a") + table("10 11 a", "20 21 a"), "", ""},
	{"an empty partition", table("- 0 a", "5 5 a"), "", ""},
	{"3 on 2", table("50 52 a", "50 53 a", "50 50 b"), "", ""},
	{"range on two topics", table("5 5 a", "5 5 a", "5 5 b", "u:", "5 5 a", "5 5 a", "5 5 b"), "", "from 2 to 4"},
	{"other subscriptions", table("5 5 a", "5 5 a", "5 5 a", "5 5 a", "u:", "5 5 b"), "", ""},
	{"one partition", table("9000 9300 a", "u:", "10 10 a"), "", ""},
	{"a burst just now", table("10 10 a") + table("10 40 a"), "", ""},
	{"a fast sawtooth", table("90000 90100 a", "90000 94000 b") + table("95000 99100 a", "100000 103000 b"), "", ""},
	{"watch", at(0) + table("10 90 a") + at(2) + table("10 95 a") + at(4) + table("1000 1005 a"), "", "at most 5 seconds"},
	{"assign()", table("10 20 -") + table("90 95 -"), "", "without being a member"},
	{"catching up", table("0 9000 a") + table("4000 10000 a"), "", "shrank by 3000.* about 2 more"},

	{"stopped", table("10 50 -", "10 10 -"), "no-consumer t-0 t-1", "a rebalance looks the same"},
	{"stopped at the end", "Consumer group 'g' has no active members.\n" + table("5 5 -"), "no-consumer", "no active"},
	{"given up", table("5 5 a", "u:", "1 90 -"), "no-consumer u-0", "where the lag is 89"},
	{"left out", table("5 5 a", "1 90 -", "u:", "1 9 -"), "no-consumer t-1; no-consumer u-0", "(?s)same topic.*no member subscribes"},
	{"rebalancing", "Warning: Consumer group 'g' is rebalancing.\n" + table("1 9 -"), "rebalancing t-0", "--state"},
	{"no commit", table("- 7 a", "- 0 a", "5 5 a"), "no-commit t-0", "unknown, not 0"},
	{"negative", table("9 5 a", "5 5 a"), "negative-lag t-0", "--topic t --partitions 0"},
	{"no end", table("5 5 a", "9 - a"), "offline t-1", "kafka-topics.sh"},
	{"hot", table("900 905 a", "2000 50000 b", "900 900 c"), "hot-partition t-1", "48000 of the group's lag of 48005"},
	{"slow", table("50000 50005 a", "2000 50000 b", "50000 50000 c"), "slow-partition t-1", "--offset 2000"},
	{
		"a slow member", table("100 9000 a", "100 9000 a", "9000 9001 b", "9000 9002 b"), "slow-member t-0 t-1",
		"follows the member: a,",
	},
	{"4, 1, 1", table("5 5 a", "5 5 a", "5 5 a", "5 5 a", "5 5 b", "5 5 c"), "too-many-partitions", "4 partitions for a.*more than a remainder"},
	{"one more", table("100 900 a", "100 900 a", "900 901 b"), "too-many-partitions t-0 t-1", "do not divide evenly"},
	{
		"idle beside the busy", table("5 5 a", "u:", "5 5 a") + "\nGROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS\n" +
			"g a /10.0.0.1 app 2\ng b /10.0.0.1 app 0\n", "too-many-partitions", "2 partitions for a, and 0",
	},
	{"behind everywhere", table("100 90000 a", "100 80000 a"), "backlog t-0 t-1", "there is 1 for 2 partitions"},
	{
		"dead", table("10 30 a", "10 12 b") + table("10 90 a", "88 90 b"), "stuck-commit t-0",
		"Nothing at all was committed by a",
	},
	{"blocked", table("10 30 a", "10 12 a") + table("10 90 a", "88 90 a"), "stuck-commit t-0", "it is alive"},
	{"a crash loop", table("10 30 a") + table("10 90 b"), "stuck-commit t-0", "member there has changed"},
	{
		"taking turns", table("10 100 a", "10 100 a") + table("10 200 a", "60 200 a"),
		"waiting t-0; falling-behind t-0 t-1", "wrote 200 while it committed 50",
	},
	{"falling behind", table("0 500 a") + table("400 1500 a"), "falling-behind t-0", "not which one changed"},
	{"newest first", at(60) + table("400 1500 a") + at(0) + table("0 500 a"), "falling-behind t-0", "newest first"},
	{"a day later", at(60) + table("0 500 a") + at(0) + table("400 1500 a"), "falling-behind t-0", "lag grew by 600"},
	{"perhaps", table("90000 90100 a") + table("90600 91100 a"), "", "producers were faster, and the lag grew by 400"},
	{"slipping", table("91000 120000 a") + table("195000 240000 a"), "falling-behind t-0", "lag grew by 16000"},
	{"slipping slowly", at(0) + table("95 100 a") + at(1800) + table("980000 1000000 a"), "falling-behind t-0", ""},
	{"a timed sawtooth", at(0) + table("91000 120000 a") + at(20) + table("195000 240000 a"), "", ""},
	{
		"one recovers, one slips", table("1000 901005 a", "1000 1005 b") + table("401000 902005 a", "2000 90005 b"),
		"falling-behind t-1", "Some members are catching up",
	},
	{"a member to itself", table("100 90000 a", "u:", "5 6 b", "5 6 b"), "backlog t-0", "more members would idle"},
	{"one of each topic", table("100 90000 a", "u:", "100 90000 a"), "backlog t-0 u-0", "only --members shows"},
	{"keeping pace", table("0 5000 a") + table("1000 6000 a"), "backlog t-0", "keeps pace"},
	{
		"a sale", table("95 100 a") + table("195 200 a") + table("300 900 a"), "falling-behind t-0",
		"producer changed.*evenly spaced",
	},
	{
		"a slow database", at(0) + table("95 100 a") + at(10) + table("195 200 a") + at(70) + table("250 800 a"),
		"falling-behind t-0", `(?s)about 10 a second in and 0 out.*consumer changed: it commits less than before.\n`,
	},
	{"newest first", table("90 95 a") + table("10 20 a"), "log-went-back t-0", "tables are in order"},
	{"a reset", table("90 95 a") + table("80 95 a"), "commit-went-back t-0", ""},

	{"a healthy topic", topic("t", "", "1 1,2,3 1,2,3", "2 2,3,1 2,3,1", "3 3,1,2 3,1,2", "1 1,3,2 1,2,3"), "", ""},
	{"fewer partitions than brokers", topic("t", "", "1 1,2,3 1,2,3", "1 1,3,2 1,2,3"), "", ""},
	{"a minimum above the replicas", topic("t", "min.insync.replicas=2", "1 1 1"), "", "older brokers"},
	{"a reassignment", topic("t", "", "1 1,2,3 1,2\tAdding Replicas: 3\tRemoving Replicas: 2"), "", ""},
	{"observers", topic("t", "", "1 1,2,3 1,2\tOffline: \tObservers: 3"), "", ""},
	{"offline", topic("t", "", "1 1 1", "none 2", "-1 2 2"), "offline t-1 t-2", "--unavailable-partitions\n11-"},
	{
		"a broker is down", topic("t", "", "1 1,2,3 1,3", "3 2,3,1 3,1", "3 3,1 3,1"), "under-replicated t-0 t-1",
		"Broker 2 is in sync for nothing",
	},
	{
		"under the minimum", topic("t", "min.insync.replicas=2", "1 1,2,3 1", "2 2,3,1 2,3", "3 3,1,2 1,2,3"),
		"under-min-isr t-0; under-replicated t-0 t-1", "(?s)11-acknowledgements.*some partitions only.*10-copies",
	},
	{
		"after restarts", topic("t", "", "1 1,2,3 1,2,3", "1 2,3,1 1,2,3", "1 3,1,2 1,2,3"), "skewed-leaders t-1 t-2",
		"(?s)Broker 1 leads 3 of 3.*--election-type preferred",
	},
	{"assigned so", topic("t", "", "1 1,2,3 1,2,3", "1 1,3,2 1,2,3", "1 1,2,3 1,2,3"), "skewed-leaders", "reassignment"},
	{
		"over small topics", topic("t", "", "1 1,2 1,2") + topic("u", "", "1 2,1 1,2") + topic("v", "", "1 2,1 1,2"),
		"skewed-leaders u-0 v-0", "Over all these topics",
	},
	{
		"filtered", strings.SplitN(topic("t", "", "1 1,2,3 1,2", "1 3,1,2 1,2", "1 1,3,2 1,2"), "\n", 2)[1],
		"under-replicated t-0 t-1 t-2", "not judged",
	},
}

func TestFindings(t *testing.T) {
	for _, c := range cases {
		findings, words := outline(t, c.text)
		if findings != c.findings || !regexp.MustCompile(c.says).MatchString(words) {
			t.Errorf("%s:%s got %q\nwant %q and %q\n%s", c.name, c.text, findings, c.findings, c.says, words)
		}
		if findings == "" && partitionNames.MatchString(words) {
			t.Errorf("%s names a partition: %s", c.name, words)
		}
	}
}

func TestNamesStayTextInCommands(t *testing.T) {
	text := "$ kafka-consumer-groups.sh --bootstrap-server=b1:9093 --describe" +
		strings.Replace(table("1 9 -"), "\ng ", "\n-x';$(reboot) ", 1)
	const want = `kafka-consumer-groups.sh --bootstrap-server b1:9093 --describe --group='-x'\'';$(reboot)' --state`
	if _, words := outline(t, text); !strings.Contains(words, want+"\n") {
		t.Errorf("got %s\nwant %s", words, want)
	}
}

func TestALongChartKeepsWhatMatters(t *testing.T) {
	sections, _ := Text(table(append(slices.Repeat([]string{"900 905 a"}, 500), "- 5 a", "900 990 a")...))
	c := sections[0].Charts[0]
	if len(c.Bars) != maxBars || c.Hidden != 502-maxBars || c.Most != 90 || c.Bars[0].Label != "P500" ||
		c.Bars[1].Label != "P501" {
		t.Errorf("%+v", c)
	}
}

func FuzzText(f *testing.F) {
	for _, c := range cases {
		f.Add(c.text)
	}
	f.Add("GROUP COORDINATOR (ID) STATE #MEMBERS\ng b:1 (1) Stable 1\ng t 0 1 2 1\n")
	f.Fuzz(func(t *testing.T, text string) {
		sections, err := Text(text)
		if (err == nil) != (len(sections) > 0) {
			t.Fatalf("%d sections, and %v", len(sections), err)
		}
		if again, errAgain := Text(text); fmt.Sprint(sections, err) != fmt.Sprint(again, errAgain) {
			t.Fatal("two readings differ")
		}
		for _, s := range sections {
			for _, finding := range s.Findings {
				if strings.ContainsAny(finding.Next, "\n\r\x1b") || finding.Why.Text("en") == "" {
					t.Fatalf("%+v", finding)
				}
			}
			for _, chart := range s.Charts {
				if slices.ContainsFunc(chart.Bars, func(b Bar) bool { return b.Value > chart.Most }) {
					t.Fatalf("%+v", chart)
				}
			}
		}
	})
}
