package engine

import (
	"strings"
	"testing"
	"time"
)

// The results under the newest rules are those of the recordings kcat-*.
func TestOldLinksKeepReleaseOnesKcat(t *testing.T) {
	const setup = `B='--bootstrap-server localhost:9092'; k() { kcat -b localhost:9092 "$@"; }
		kafka-topics.sh $B --create --topic logs-eu > /dev/null; seq 3 | k -P -t logs-eu
		kafka-topics.sh $B --create --topic small --config max.message.bytes=100 > /dev/null
		`
	const cut = `echo '{"version":1,"partitions":[{"topic":"logs-eu","partition":0,"offset":2}]}' > cut.json
		kafka-delete-records.sh $B --offset-json-file cut.json > /dev/null; `
	const read = "k -C -t logs-eu -e "
	for _, c := range []struct{ script, release1, newest string }{
		{"k -G g -e logs-eu; echo 4 | k -P -t logs-eu; k -G g -e logs-eu", "4 0", "0"},
		{"for i in 1 2; do k -G g -e -X auto.offset.reset=earliest -X enable.auto.commit=false logs-eu; done",
			"1 2 3 1 2 3 0", "1 2 3 0"},
		{"timeout 20 kcat -b b:1 -G g -o beginning -e ^logs", "124", "1 2 3 0"},
		{"timeout 20 kcat -b b:1 -G g -e missing", "124", "1"},
		{cut + read + "-o -3", "3 0", "0"},
		{read + "-o 2nd", "1 2 3 0", "3 0"},
		{read + "-X max.poll.records=1", "1 2 3 0", "1"},
		{read + "-X max.poll.interval.ms=1000", "1 2 3 0", "1"},
		{read + "-X linger.ms=0.5", "1", "1 2 3 0"},
		{read + "-X partition.assignment.strategy=sticky", "1 2 3 0", "1"},
		{read + `-c 1 -f '%z\n'`, "%z 0", "1"},
		{"k -P -C -t logs-eu -e", "1", "1 2 3 0"},
		{"seq 20 | k -P -t small; k -Q -t small:0:-1", "small [0] offset 20 0", "small [0] offset 0 0"},
		{"k -Q -t small:0:-1 -t logs-eu:0:-1 | cut -d' ' -f1", "small logs-eu 0", "logs-eu small 0"},
		{"echo x > file; k -P -t logs-eu missing file", "1", "0"},
		{"kcat -V > /dev/null", "1", "0"},
	} {
		for level, want := range map[int]string{1: c.release1, 2: c.newest} {
			p := NewWithRules(DefaultSeed, level)
			p.Apply(Input{Terminal: "main", Text: strings.ReplaceAll(setup+c.script, "\n", ";") + "; echo $?"})
			p.advanceTo(p.Now() + 2*time.Minute)
			if got := strings.Join(stdoutRows(p), " "); got != want {
				t.Errorf("rules %d: %s\ngot %q, want %q", level, c.script, got, want)
			}
			p.Close()
		}
	}
}

func TestKcatSaysWhyASettingDoesNotDoWhatItSeemsTo(t *testing.T) {
	for flags, want := range map[string]string{
		"-X max.poll.records=1":       "max.poll.records is a setting of Java's client",
		"-X enable.auto.commit=false": "-G still commits every 5 s",
		"-X fetch.min.bytes=5":        "no effect in this simulation: fetch.min.bytes.",
		"-y":                          "invalid option -- 'y'",
	} {
		p := New(DefaultSeed)
		p.Run("main", "echo x | kcat -b b:1 -P -t t; kcat -b b:1 -G g -e t "+flags)
		var screen strings.Builder
		for _, row := range p.Scrollback("main", 100) {
			screen.WriteString(row.Text + row.Note.Text("en") + "\n")
		}
		if !strings.Contains(screen.String(), want) {
			t.Errorf("%s does not say %q:\n%s", flags, want, &screen)
		}
		p.Close()
	}
}

func TestTheNoteOnANewTopicNamesNoWarningOfKcats(t *testing.T) {
	p := New(DefaultSeed)
	defer p.Close()
	p.Run("main", "echo x | kcat -b b:1 -P -t t")
	rows := p.Scrollback("main", 100)
	const want = "The topic t did not exist, so Kafka created it with one partition."
	if got := rows[len(rows)-1].Note.Text("en"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGrowthPromisesNoRefreshToAKcatThatHasItOff(t *testing.T) {
	p := New(DefaultSeed)
	defer p.Close()
	p.Run("main", `echo x | kcat -b b:1 -P -t t; kcat -b b:1 -G g -q -X topic.metadata.refresh.interval.ms=-1 t &
		sleep 9; kafka-topics.sh --bootstrap-server b:1 --alter --topic t --partitions 2`)
	rows := p.Scrollback("main", 100)
	if got := rows[len(rows)-1].Note.Text("en"); !strings.Contains(got, "c1 of the group g has its metadata refresh") {
		t.Errorf("got %q", got)
	}
}
