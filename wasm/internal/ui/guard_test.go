package ui

import (
	"slices"
	"strings"
	"testing"

	"kafka-playground/wasm/internal/ui/session"
)

// guarded uses a Guard as the browser's widget does.
type guarded struct {
	*testing.T
	*Guard
}

// guardLab has sent one record, and has then typed a command.
func guardLab(t *testing.T, page bool) guarded {
	guard, err := NewGuard(Config{Script: readLab(t), Page: page, Paused: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(guard.Close)
	g := guarded{t, guard}
	g.do("send", "", map[string]string{"key": "order-1", "value": "mine"})
	g.do("tab", session.MainShell, nil)
	g.do("line", "", map[string]string{"line": "echo last"})
	g.TakeEffects()
	return g
}

func (g guarded) do(action Action, arg string, fields map[string]string) {
	g.Update(Message{Action: action, Arg: arg, Fields: fields})
	for delay, ok := g.Wake(); ok; delay, ok = g.Wake() {
		g.Tick(delay)
	}
}

// explode makes the model panic in the middle of an action.
func (g guarded) explode() {
	g.model.session.Enqueue(func() { panic("planted") })
	g.Tick(Frame)
}

func (g guarded) want(class, want string) {
	g.Helper()
	if got := strings.Join(textsIn(g.View(), class), "\n"); !strings.Contains(got, want) {
		g.Errorf(".%s lacks %q:\n%s", class, want, got)
	}
}

func (g guarded) wantEffect(want Effect) {
	g.Helper()
	if got := g.TakeEffects(); !slices.Contains(got, want) {
		g.Errorf("got %+v, want %+v", got, want)
	}
}

func (g guarded) wantEnds(want ...int64) {
	g.Helper()
	if faults := textsIn(g.View(), "fault"); faults != nil {
		g.Fatalf("the fault stays: %q", faults)
	}
	driver{g.T, g.model}.wantEnds(want...)
}

func TestAPanicKeepsTheHistoryAndSaysWhatHappened(t *testing.T) {
	g := guardLab(t, true)
	g.explode()
	g.want("fault", "internal error.It is a fault of the playground, not of yours or of Kafka.planted")
	g.want("fault", "Your last action:echo last")
	g.wantEffect(Failed{Reason: "internal error: planted"})
	if _, ok := g.Wake(); ok {
		t.Error("a failed model asks for a tick")
	}
	driveLab(t).reopen(g.Text(false)).wantEnds(3, 4, 2)

	g.do("shared", "share.copied", map[string]string{"link": "#j=1"})
	g.want("fault", "Copied")
	g.do("copy-link", "", nil)
	g.wantEffect(CopyField{Name: "link"})
	g.do("language", "", map[string]string{"language": "ja"})
	g.want("fault", "履歴")
}

func TestAPanicRejectsTheCallsThatWaitAndThoseThatFollow(t *testing.T) {
	g := guardLab(t, false)
	g.Update(Message{Action: "run", Arg: "1", Fields: map[string]string{"script": "sleep 1"}})
	g.StopAtMemoryLimit(1 << 30)
	const reason = "Stopped at the limit of 1024 MiB of memory for all the playgrounds of a page."
	g.want("fault", reason)
	g.wantEffect(Reject{Call: "1", Reason: reason})
	g.do("run", "2", nil)
	g.wantEffect(Reject{Call: "2", Reason: reason})
}

func TestAPanicInTheViewIsCaught(t *testing.T) {
	g := guardLab(t, true)
	g.do("switch-view", "keys", nil)
	g.model.keys.Client = 99
	g.want("fault", "index out of range")
}

func TestUndoAfterAPanicForgetsOnlyTheLastAction(t *testing.T) {
	g := guardLab(t, true)
	g.explode()
	g.do("undo", "", nil)
	g.wantEnds(3, 4, 2)
	if stored := g.Text(true); strings.Contains(stored, "echo last") || !g.Status().Paused {
		t.Errorf("paused is %v, and the history is\n%s", g.Status().Paused, stored)
	}
}

func TestResetAfterAPanic(t *testing.T) {
	widget := guardLab(t, false)
	widget.explode()
	widget.do("reset", "", nil)
	widget.wantEnds(3, 3, 2)

	page := guardLab(t, true)
	page.explode()
	page.do("reset", "", nil)
	page.wantEffect(PageRequest{Name: RequestReset})
	page.want("fault", "planted")
	if !strings.Contains(page.Text(true), "mine") {
		t.Error("the work was gone before the page could save it")
	}
	page.do("restart", "", nil)
	page.wantEnds(3, 3, 2)
}

func TestADamagedLinkAfterAPanicLeavesTheHistoryAtItsStart(t *testing.T) {
	g := guardLab(t, true)
	g.explode()
	g.do("open", "link", map[string]string{"text": "junk"})
	g.want("announcement", "damaged")
	g.wantEnds(3, 3, 2)
	g.do("latest", "", nil)
	g.wantEnds(3, 4, 2)
}
