package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/session"
)

// withCheck adds the stored text's last line, which a fuzzer cannot guess.
func withCheck(body string) string {
	return fmt.Sprintf("%scheck %016x\n", body, xxhash.Sum64String(body))
}

// FuzzLink opens a stored text, and then presses what each byte of keys stands for.
func FuzzLink(f *testing.F) {
	const head = "kafka-playground 1\nseed 1\n"
	const create = `kafka-topics --bootstrap-server k:1 --create --topic t --partitions 2`
	presses := [][]string{
		{"next", ""}, {"back", ""}, {"undo", ""}, {"scrub", "", timeline.ScrubberField, "0"}, {"scrub", "", timeline.ScrubberField, "100"},
		{"latest", ""}, {"play", ""}, {"step", ""}, {"skip", "10000"}, {"reset", ""}, {"stop-travel", ""}, {"interrupt", ""},
		{"download", ""}, {"send", "", "key", "k", "value", "v"}, {"line", "", terminal.LineField, "echo a"},
		{"run", "1", "script", "sleep 1"}, {"close-tab", session.MainShell}, {"start-consumer", "g"}, {"stop-consumer", "g"},
		{"answer", "1"}, {"help", ""}, {"reset", "solution"},
		{"switch-view", "brokers"}, {"broker-fault", "1 kill"}, {"broker-fault", "1 start"}, {"slow-broker", "2 1m0s"},
		{"elect", "unclean"}, {"replicate-topic", ""}, {"start-chaos", ""}, {"end-chaos", ""}, {"select", "t 0@1 0"},
	}
	var all []byte
	for i := range presses {
		all = append(all, byte(i))
	}
	for _, body := range []string{
		`script "x=1\n#: start\n# A\n#: ask Q | a | *b\necho a\n#: then T\n# B\necho b"
start 1 5
now 3 7
end 9
input 0 script "shell" "x=1"
action 5 hangup "guide" "answer 2"
step 5 line "shell 2" "echo a"
action 7 interrupt "" ""
input 7 eof "shell" ""
input 8 over-limit "script" ""
input 9 stuck "script" ""
`, `script "#!kafka view=flow,log,groups,lag,controls\n#: goal partitions t = 3 | G\n#: hint H\n#: solution\ntrue"
start 0 0
now 4 9000000000
end 9000000000
action 0 line "shell" "` + create + `"
action 2000000000 line "g #1" "sim consume --topic t --group g"
action 2000000000 line "producer" "kafka-console-producer.sh --bootstrap-server k:1 --topic t"
step 4000000000 line "producer" "k"
`, `script ""
start 0 0
now 1 3155673600000000000
end 3155673600000000000
action 0 line "shell" "while :; do :; done"
`,
	} {
		f.Add(head+body, all)
		f.Add(head+body, []byte{3, 0, 0, 2, 12})
	}
	f.Fuzz(func(t *testing.T, body string, keys []byte) {
		d := drive(t, Config{Page: len(keys)%2 == 1, Paused: true})
		play := func() {
			for range 12 {
				if delay, ok := d.m.Wake(); ok {
					d.m.Tick(delay)
				}
			}
			d.m.View()
			d.m.TakeEffects()
		}
		d.dispatch("open", "link", "text", withCheck(body), "paused", "true")
		if strings.HasPrefix(string(d.m.header.Notice.ID), "link.") {
			return
		}
		play()
		for _, key := range keys[:min(len(keys), len(presses))] {
			press := presses[int(key)%len(presses)]
			d.dispatch(Action(press[0]), press[1], press[2:]...) // a click may arrive after its button has gone
			play()
		}
		text := d.m.Text(true)
		d.dispatch("open", "saved", "text", text)
		if d.m.header.Notice.ID != "" {
			t.Errorf("the saved work gives %s:\n%s", d.m.header.Notice.ID, text)
		}
	})
}
