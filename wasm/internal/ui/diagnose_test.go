package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/vdom"
)

// realTable has one row for each of some groups. Its names are in no script.
func realTable(groups, commit, end int) string {
	var table strings.Builder
	table.WriteString("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n")
	for i := range groups {
		fmt.Fprintf(&table, "secret-%d ledger 0 %d %d %d <b>app</b> /10.0.0.1 app\n", i, commit, end, end-commit)
	}
	return table.String()
}

func driveBox(t *testing.T) driver {
	d := drivePage(t)
	d.do("diagnose", "")
	return d
}

func (d driver) wantSecretKept() {
	d.Helper()
	if stored := d.m.Text(true) + d.m.SavedView(); strings.Contains(stored, "secret") {
		d.Errorf("the table is stored:\n%s", stored)
	}
}

func TestTheExampleIsDiagnosedInEachLanguage(t *testing.T) {
	d := driveBox(t)
	d.wantCount("work", 0)
	d.do("diagnose-example", "")
	d.wantText("found", "2 findings")
	d.wantText("wrong", "No consumer has refund-0")
	d.wantText("wrong", "Not proven: That the traffic is uneven now")
	d.wantText("wrong", "--topic orders --partition 2 --offset 41200")
	d.wantText("marked", "orders P255115billing-2")
	d.wantText("charts", "Lag by memberbilling-1512 partitions")
	for _, lang := range []string{"en", "ja", "ko"} {
		d.do("language", "", "language", lang)
		if html := vdom.HTML(d.view()); !strings.Contains(html, `href="lessons/`+lang+`/03-no-key.html"`) {
			t.Errorf("no lesson in %s", html)
		}
	}
	d.do("diagnose-clear", "")
	d.wantCount("diagnosis", 0)
	d.do("diagnose-close", "")
	d.wantCount("work", 1)
}

func TestATableAtThePromptStaysOutOfTheHistory(t *testing.T) {
	d := drivePage(t)
	before := d.m.Status().Changes
	d.enter("$ date\n$ kafka-consumer-groups.sh --bootstrap-server secret:9092 --describe\n" + realTable(1, 9, 5))
	d.wantText("wrong", "past the log's end on ledger-0")
	d.wantSecretKept()
	if d.m.Status().Changes != before {
		t.Error("there is something to save")
	}

	d.enter("echo hello")
	d.wantCount("diagnose", 0)
	d.do("reset", "")
	d.m.TakeEffects()
	d.do("diagnose", "")
	d.wantText("wrong", "ledger-0")
	if !slices.ContainsFunc(d.m.TakeEffects(), func(e Effect) bool {
		field, _ := e.(effect.SetField)
		return strings.HasSuffix(field.Text, realTable(1, 9, 5))
	}) {
		t.Error("the field has lost its text")
	}

	d.enter("sleep 1h")
	d.enter(realTable(5000, 9, 5))
	d.wantText("files", "Pasted text5001 lines")
	d.wantSecretKept()
}

func TestATableThatEntersTheHistorySaysSo(t *testing.T) {
	for _, lines := range [][]string{{"sim diagnose", realTable(1, 9, 5)}, {"sim diagnose <<E", realTable(1, 9, 5) + "E"}} {
		d := drivePage(t)
		d.enter(lines[0])
		d.enter(lines[1])
		d.wantCount("diagnose", 0)
		d.wantText("note", "this playground's history")
	}
	widget := drive(t, Config{Paused: true})
	widget.enter(realTable(1, 9, 5))
	widget.wantText("rows", "negative-lag: ")
	widget.wantText("note", "any link that you share will hold it")
}

func TestTypedTextAndFilesAreReadInTheOrderGiven(t *testing.T) {
	d := driveBox(t)
	d.do("diagnose-edit", "", "table", realTable(1, 10, 30))
	d.wantText("well", "Nothing here looks wrong.")
	d.host("diagnose-file", "", "name", "later.txt", "text", realTable(1, 10, 90))
	d.wantText("wrong", "The commit is stuck on ledger-0")
	d.wantText("amount", "20 → 80")
	d.do("diagnose-edit", "", "table", realTable(1, 95, 95))
	d.wantCount("wrong", 0)
	d.wantSecretKept()
	d.do("diagnose-remove", "1")
	d.wantText("amount", "20 → 0")
}

func TestTheBoxRefusesWithTheLine(t *testing.T) {
	d, cut := driveBox(t), realTable(2, 10, 30)+"secret-2   ledger 0"
	d.do("diagnose-edit", "", "table", cut)
	d.wantText("problem", "Cannot read line 4: it has 3 cells for 9 columns.")
	d.wantText("problem", "secret-2 ledger 0")
	d.wantCount("diagnosis", 0)
	d.do("diagnose-edit", "", "table", realTable(1, 1, 2))
	for _, c := range []struct{ failure, text, want string }{
		{"", cut, "2. f: Cannot read line 4"},
		{"", "PK\x03\x04\x00", "2. f: This is not UTF-8"},
		{"", "", "2. f: There is no table"},
		{"", strings.Repeat("\n", 100_001), "past the limit"},
		{"large", "", "2. f: The text is past the limit of 16 MiB"},
		{"unreadable", "", "2. f: The browser could not read"},
	} {
		d.host("diagnose-file", c.failure, "name", "f", "text", c.text)
		d.wantText("problem", c.want)
		d.do("diagnose-remove", "1")
		d.wantCount("problem", 0)
		d.wantCount("diagnosis", 1)
	}
}

func TestTheBoxDrawsAPageOfManyGroups(t *testing.T) {
	d := driveBox(t)
	d.host("diagnose-file", "", "text", realTable(10_000, 5, 5)+"last ledger 0 9 5 -4 - - -\n")
	d.wantCount("diagnosis", 10)
	if first := d.texts("diagnosis")[0]; !strings.HasPrefix(first, "Group last") {
		t.Errorf("the first is %s", first)
	}
	d.do("diagnose-page", "-10")
	d.do("diagnose-page", "10")
	d.wantText("pages", "11–20 of 10001")
	d.wantText("diagnosis", "Group secret-18 ")
}
