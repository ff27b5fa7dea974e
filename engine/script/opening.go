package script

import (
	"errors"
	"math"
	"strconv"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/clock"
)

// This file makes the playground in which a script's first command runs.

// Rules is the level at which the script's playground starts.
func (s Script) Rules() int {
	if s.History != nil {
		return s.History.Rules
	}
	return engine.NewestRules
}

// PlayHistory applies one input of the script's history, or else does about the given work toward the next. It
// reports whether the history has ended. The playground must be new at first, and get no other input until then.
func (s Script) PlayHistory(p *engine.Playground, work int64) (done bool) {
	return s.History == nil || play(s.History, p, work)
}

// play is PlayHistory for any journal.
func play(j *engine.Journal, p *engine.Playground, work int64) (done bool) {
	ahead := j.Entries[len(p.Journal().Entries):]
	switch {
	case len(ahead) == 0 && p.Now() >= min(j.Now, clock.End):
		return true
	case len(ahead) == 0:
		p.Advance(j.Now, work)
	case min(ahead[0].At, clock.End) > p.Now():
		p.Advance(ahead[0].At, work)
	default:
		p.Apply(ahead[0].Input)
	}
	return false
}

// A reader would wait about half a minute for a history at the limit.
var errLongHistory = errors.New("this history takes more than 60 million units of work to replay, which is the limit")

// NewPlayground returns a playground at the end of the script's history, or an empty one if it has none.
// Close it after use.
func (s Script) NewPlayground(seed uint64) (*engine.Playground, error) {
	p := engine.NewWithRules(seed, s.Rules())
	for !s.PlayHistory(p, sliceWork) {
		if p.Work() > maxReplayWork {
			p.Close()
			return nil, errLongHistory
		}
	}
	return p, nil
}

// SeedOrDefault is the header's seed, or else the engine's.
func (s Script) SeedOrDefault() uint64 {
	if s.HasSeed {
		return s.Seed
	}
	return engine.DefaultSeed
}

// RunToStart runs what stands above "#: start", with the inputs that a widget gives.
func (s Script) RunToStart(p *engine.Playground) {
	if s.Setup != "" {
		p.Start(s.TakeShell(p), s.Setup, nil).Continue(math.MaxInt64)
	}
	for _, step := range s.Steps[:s.Start] {
		p.Start(s.TakeShell(p), step.Commands, nil).Continue(math.MaxInt64)
	}
}

// TakeShell returns the terminal for the script's next commands. That is the main one, unless a history or the
// reader has left it busy. Then another will do, but commands that may need the main one's variables, functions or
// jobs give it Ctrl-C.
func (s Script) TakeShell(p *engine.Playground) string {
	if isFree(p, mainShell) {
		return mainShell
	}
	if s.KeepsShellState() {
		p.Input(engine.Input{Terminal: mainShell, Kind: engine.Interrupt})
		return mainShell
	}
	for n := 2; ; n++ {
		if name := mainShell + " " + strconv.Itoa(n); isFree(p, name) {
			return name
		}
	}
}

func isFree(p *engine.Playground, name string) bool {
	for _, t := range p.Terminals() {
		if t.Name == name {
			return t.Pace == engine.AtPrompt && t.Prompt == "$ "
		}
	}
	return true
}
