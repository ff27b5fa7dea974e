package code

import (
	"kafka-playground/engine"
	"kafka-playground/internal/program"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
)

// keyRunes is how much of a key a note shows. The engine keeps more, even of a key in Japanese.
const keyRunes = 15

func findProducer(p *Props, c Client) (subject, bool) {
	loop, ok := p.Cluster.ProducerProgram(c.Name)
	if !ok {
		return subject{}, false
	}
	self := first(p.Cluster.Producers(), func(producer engine.Producer) bool { return producer.Name == c.Name })
	if self.Group != "" {
		return findConsumer(p, programOf(self))
	}
	s := subject{Client: c, badge: panel.ProducerBadge(c.Name), settings: loop.Settings, state: loop.State}
	s.at = producerStep(&loop)
	s.notes = map[program.Step]note{program.Next: stateNote(p.Lang, loop.State)}
	if loop.State == engine.ProcessRunning {
		s.notes[program.Next] = note{text: p.T("code.sent", text.Int(loop.Sent))}
		if s.at == program.Next {
			s.notes[program.Next] = note{text: p.T("code.reading", text.Int(loop.Sent))}
		}
	}
	if loop.Sent > 0 {
		s.notes[program.Make] = note{text: p.T("code.key", text.Literal(loop.LastKey, keyRunes))}
		s.notes[program.Send] = note{text: ruleOf(p.Lang, self.LastRule) + " → " + text.Partition(self.LastPartition)}
	}
	if self.PID != 0 {
		s.followBatches(p, &loop, &self)
	}
	s.followTransaction(p, loop.Transactional)
	return s, true
}

// followBatches adds the notes of a producer that runs.
func (s *subject) followBatches(p *Props, loop *engine.ProducerProgram, self *engine.Producer) {
	if s.at == program.Pause {
		s.notes[program.Pause] = note{text: p.T("code.pausing")}
	}
	if loop.Sending && self.KnownPartitions == 0 {
		s.notes[program.Send] = note{text: p.T("code.metadata")}
	}
	s.notes[program.Batch] = note{text: p.T("code.all-sent")}
	if records, _, partitions := cluster.Unsent(self.Unsent); records > 0 {
		s.notes[program.Batch] = note{text: p.T("code.unsent", text.Int(records), text.Partitions(partitions))}
		if left := loop.NextBatch - p.Cluster.Now(); left > 0 && loop.State == engine.ProcessRunning {
			s.notes[program.Batch] = note{
				text: p.T("code.lingering", text.Int(records), text.Partitions(partitions), timeLeft(left)),
			}
			s.countsDown = true
		}
	}
}

func producerStep(loop *engine.ProducerProgram) program.Step {
	settings := &loop.Settings
	switch {
	case loop.State == engine.ProcessEnded:
		return ""
	case loop.Closing:
		return program.Close
	case loop.Sending:
		return program.Send
	case settings.ReadsLines:
		return program.Next
	case settings.Rate > 0:
		return program.Pause
	}
	return program.Send
}

// ruleOf names a rule of engine.Producer. A hash goes by its own name.
func ruleOf(lang text.Lang, rule string) string {
	switch rule {
	case "sticky", "sticky-by-time":
		return lang.T("code.sticky")
	case "round-robin":
		return lang.T("code.round-robin")
	case "explicit":
		return lang.T("code.explicit")
	}
	return lang.T("code.hashed", rule)
}
