package journal

import (
	"slices"
	"testing"

	"kafka-playground/engine"
)

// play replays a history to its end.
func play(t *testing.T, h *History) *engine.Playground {
	player := Player{Playground: h.NewPlayground()}
	t.Cleanup(player.Playground.Close)
	for !player.Play(h.Entries, h.End, 100) {
	}
	return player.Playground
}

// act gives a new input to a history's playground, and records it as a front end does.
func act(h *History, p *engine.Playground, mark Mark, in engine.Input) {
	p.Input(in)
	for _, entry := range p.Journal().Entries[len(h.Entries):] {
		mark = h.Append(entry, mark)
	}
	h.Now = h.Last()
}

func parse(t *testing.T, text string) *History {
	t.Helper()
	h, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &h
}

const oldHistory = `kafka-playground 1
seed 7
script ""
start 0 0
now 1 8000
end 8000
action 0 line "shell" "sleep 5; docker stop kafka-2"
`

func TestAReplayKeepsItsRules(t *testing.T) {
	for text, want := range map[string]int{oldHistory: 1, version2: 2} {
		h := parse(t, withCheck(text))
		replayed := engine.Replay(h.Journal())
		defer replayed.Close()
		for _, p := range []*engine.Playground{play(t, h), replayed} {
			if j := p.Journal(); p.Rules() != want || j.Rules != 1 || len(j.Entries) != len(h.Entries) {
				t.Errorf("rules %d, want %d; the journal is %+v", p.Rules(), want, j)
			}
		}
	}
}

func TestAnUpgradePassesTheMarkOn(t *testing.T) {
	h := parse(t, withCheck(oldHistory))
	p := play(t, h)
	act(h, p, Step, engine.Input{Terminal: "shell 2", Text: "echo a"})
	act(h, p, Unmarked, Bookmark("answer 1"))
	var marks []Mark
	for _, entry := range parse(t, h.Text()).Entries {
		marks = append(marks, entry.Mark)
	}
	if want := []Mark{Action, Unmarked, Step, Unmarked}; !slices.Equal(marks, want) || h.Entries[1].Kind != engine.Upgrade {
		t.Errorf("the marks are %v, want %v:\n%s", marks, want, h.Text())
	}
}

func TestUndoTakesBackTheUpgradeWithItsAction(t *testing.T) {
	h := parse(t, withCheck(oldHistory))
	p := play(t, h)
	act(h, p, Action, engine.Input{Terminal: "shell 2", Text: "echo a"})
	act(h, p, Action, engine.Input{Terminal: "shell 2", Text: "echo b"})
	undo := func() {
		h.Now = h.MomentBefore(len(h.Entries) - 1)
		h.EndAt(h.Now)
	}
	undo()
	if len(h.Entries) != 3 || play(t, h).Rules() != engine.NewestRules {
		t.Errorf("one undo leaves\n%s", h.Text())
	}
	undo()
	if got := h.Text(); got != withCheck(oldHistory) {
		t.Errorf("two leave\n%s", got)
	}
}

func TestABookmarkTakesAProcessNumber(t *testing.T) {
	p := engine.New(1)
	defer p.Close()
	p.Input(Bookmark("answer 1"))
	if got := p.Run("shell", "echo $$").Stdout; got != "1002\n" {
		t.Errorf("the first shell after a bookmark is process %s", got)
	}
}
