package session

import (
	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/export"
)

// exportJob replays the history for a transcript, in a playground that is never shown.
type exportJob struct {
	replay
	transcript export.Transcript
	done       func(*export.Transcript, *engine.Playground)
}

func (*exportJob) mode() Mode { return Export }

// Export replays the history so far, and gives done its transcript with the playground at its end.
// It does nothing unless the session is Live.
func (s *Session) Export(done func(*export.Transcript, *engine.Playground)) {
	if s.Mode() == Live {
		player := journal.Player{Playground: s.timeline.NewPlayground()}
		s.job = &exportJob{replay: replay{Player: player, to: s.timeline.Now}, done: done}
	}
}

func (j *exportJob) slice(s *Session) {
	if entry, ok := j.due(s); ok {
		j.transcript.Add(j.Playground, entry.Entry)
	}
	arrived := j.play(s, j.to.At)
	j.transcript.Watch(j.Playground)
	if arrived {
		j.done(&j.transcript, j.Playground)
		s.endReplay()
	}
}
