package ui

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/target"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	"kafka-playground/wasm/internal/vdom"
)

// nowhere is a document that drops every change.
type nowhere struct{}

func (nowhere) CreateElement(string) any    { return nil }
func (nowhere) CreateText(string) any       { return nil }
func (nowhere) SetText(any, string)         {}
func (nowhere) SetAttr(any, string, string) {}
func (nowhere) RemoveAttr(any, string)      {}
func (nowhere) Insert(_, _, _ any)          {}
func (nowhere) Remove(any)                  {}

// screen does for a model what the browser's widget does.
type screen struct {
	m     *Model
	shown *vdom.Node
}

func (s *screen) frame(elapsed time.Duration) {
	s.m.Tick(elapsed)
	view := s.m.View()
	vdom.Patch(nowhere{}, s.shown, view)
	s.shown = view
	s.m.TakeEffects()
}

func (s *screen) goFlatOut() {
	for delay, ok := s.m.Wake(); ok && delay == 0; delay, ok = s.m.Wake() {
		s.m.Tick(0)
	}
}

// typeIn is an action of the reader.
func (s *screen) typeIn(terminal, line string) {
	s.press(terminal, engine.Line, line)
}

func (s *screen) press(terminal string, kind engine.InputKind, line string) {
	s.m.session.Press(kind, func() { s.m.session.Input(terminal, kind, line) })
	s.m.session.StartQueued()
}

func (s *screen) update(tb testing.TB, msg Message) {
	if err := s.m.Update(msg); err != nil {
		tb.Fatal(err)
	}
}

// openStream runs a script on the lab's page, and starts a stream and a consumer whose terminal is in view.
func openStream(tb testing.TB, script string, rate float64) *screen {
	m, err := New(Config{Script: readLab(tb), Page: true})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(m.Close)
	s := &screen{m, &vdom.Node{}}
	s.update(tb, Message{Action: "run", Fields: map[string]string{"script": `B='--bootstrap-server localhost:9092'
		topic() { kafka-topics.sh $B --create --topic stream --partitions "$@"; }; ` + script}})
	s.goFlatOut()
	if code := m.cluster().Terminal(session.CallShell).ExitCode; code != 0 {
		tb.Fatalf("%s: exit code %d", script, code)
	}
	s.typeIn("producer", fmt.Sprint("sim produce --topic stream --rate ", rate))
	s.typeIn("consumer", "sim consume --topic stream --group g")
	s.update(tb, Message{Action: "slots", Arg: "8"})
	s.update(tb, Message{Action: "skip", Arg: "60000"})
	s.goFlatOut()
	return s
}

// frameLoads are what a frame may have to look at, each with the smaller of its two sizes.
var frameLoads = []struct {
	name string
	size int
	open func(tb testing.TB, size int) *screen
}{
	{"partitions", 900, func(tb testing.TB, n int) *screen { return openStream(tb, fmt.Sprint("topic ", n), 100) }},
	{"members", 19, func(tb testing.TB, n int) *screen {
		return openStream(tb, fmt.Sprintf("topic 200; for i in {1..%d}; do sim consume --topic stream --group g & done", n), 100)
	}},
	{"terminals", 19, func(tb testing.TB, n int) *screen {
		s := openStream(tb, "topic 3", 100)
		for i := range n {
			s.typeIn(text.Int(i), "cat")
		}
		s.m.session.ShowTerminal("consumer")
		return s
	}},
	{"dead letters", 6000, afterRecords("--fail paid --on-error dead-letter=dead 2> /dev/null", "--entities 1")},
	{"transactions in a share group", 6000, afterRecords("--share", "--transactional-id t --transaction-size 2")},
	{"journal", 2000, func(tb testing.TB, n int) *screen { return openLongJournal(tb, n) }},
}

// afterRecords has a second group read some records before the stream begins.
func afterRecords(consumerFlags, producerFlags string) func(testing.TB, int) *screen {
	return func(tb testing.TB, n int) *screen {
		return openStream(tb, fmt.Sprintf(`topic 1; sim consume --topic stream --group other %s & sleep 12
			sim produce --topic stream --count %d %s`, consumerFlags, n, producerFlags), 10)
	}
}

func openLongJournal(tb testing.TB, actions int) *screen {
	s := openStream(tb, "topic 3", 100)
	for range actions {
		s.m.session.Mark(journal.Action)
		s.m.session.Input(session.MainShell, engine.Interrupt, "")
		s.m.session.Tick(time.Millisecond)
	}
	s.m.session.ShowTerminal("consumer")
	return s
}

func (s *screen) medianFrame() time.Duration {
	times := make([]time.Duration, 300)
	for i := range times {
		start := time.Now()
		s.frame(Frame)
		times[i] = time.Since(start)
	}
	return target.Median(times)
}

func BenchmarkTenfoldFrame(b *testing.B) {
	for _, load := range frameLoads {
		b.Run(load.name, func(b *testing.B) {
			for b.Loop() {
				small, large := load.open(b, load.size).medianFrame(), load.open(b, 10*load.size).medianFrame()
				target.AtMost("A frame with ten times the "+load.name+", native", float64(large)/float64(small), 12, "×",
					fmt.Sprintf("%d µs for %d, %d µs for %d", small.Microseconds(), load.size, large.Microseconds(), 10*load.size))
			}
		})
	}
}

func countNew(old, next *vdom.Node) (count int) {
	seen := map[*vdom.Node]bool{}
	var visit func(*vdom.Node)
	visit = func(n *vdom.Node) {
		if !seen[n] {
			seen[n], count = true, count+1
			for _, child := range n.Children {
				visit(child)
			}
		}
	}
	visit(old)
	count = 0
	visit(next)
	return count
}

func TestAStreamsFrameBuildsLittleAndShowsAll(t *testing.T) {
	s := openStream(t, "topic 6 --config segment.ms=20000 --config cleanup.policy=compact,delete; sim consume --topic stream --group slow --work 50ms &", 60)
	d := driver{t, s.m}
	var built []int
	for range 60 {
		before := d.view()
		s.m.Tick(Frame)
		built = append(built, countNew(before, d.view()))
	}
	if all := countNew(&vdom.Node{}, d.view()); target.Median(built) > all/4 {
		t.Errorf("a frame builds %d of %d nodes", target.Median(built), all)
	}
}

func TestALongRewindShowsItsProgressAndCanBeStopped(t *testing.T) {
	d := drive(t, Config{Page: true, Paused: true})
	d.host("run", "", "script", "sim produce --topic orders --count 100000 --rate 100")
	before := d.m.session.History().Now
	d.post("scrub", "", timeline.ScrubberField, "199")
	shown := map[string]bool{}
	for range 10 {
		d.m.Tick(0)
		walk(d.view(), func(n *vdom.Node) {
			if percent, ok := n.Attr("value"); ok && n.Tag == "progress" {
				shown[percent] = true
			}
		})
	}
	if len(shown) < 3 {
		t.Errorf("ten slices showed only %v percent", shown)
	}
	d.do("stop-travel", "")
	if d.m.session.History().Now != before {
		t.Errorf("stopped at %v, not %v", d.m.session.History().Now, before)
	}
	d.wantEnds(100_000)
}

func TestADayOfStreamingKeepsTheModelsMemoryFlat(t *testing.T) {
	s := openStream(t, "topic 3 --config segment.ms=60000 --config retention.ms=120000", 1)
	// The audit would gain an entity with each new order, up to a bound that the engine's test covers.
	s.press("producer", engine.Interrupt, "")
	s.typeIn("few", "sim produce --topic stream --rate 2 --entities 50")
	s.m.session.ShowTerminal("consumer")
	s.m.session.SetSpeed(600) // a frame for each minute
	frames := 0
	liveAt := func(at time.Duration) int64 {
		for ; s.m.cluster().Now() < at; frames++ {
			s.frame(100 * time.Millisecond)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	early, late := liveAt(2*time.Hour), liveAt(26*time.Hour)
	// A byte that each record left behind would add 170 kB, and a node for each frame 160 kB.
	t.Logf("%d bytes more after %d frames", late-early, frames)
	if late > early+80_000 {
		t.Errorf("the heap rose from %d to %d bytes", early, late)
	}
	if ends := (driver{t, s.m}).ends(); ends[0]+ends[1]+ends[2] < 2*25*3600 {
		t.Errorf("the stream did not last: %v", ends)
	}
}
