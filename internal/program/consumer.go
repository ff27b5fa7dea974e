package program

import (
	"maps"
	"slices"

	"kafka-playground/engine"
)

// Consumer writes a consumer. It prints each record once it has worked on it.
func (l *Language) Consumer(s engine.ConsumerSettings) Program {
	d := newDraft(l)
	if s.Tool != "sim consume" {
		d.remark(StandsIn, s.Tool)
	}
	if s.Count > 0 {
		d.remark(RunsOn, number(s.Count))
	}
	d.values["topics"], d.values["pattern"] = d.quoteAll(s.Topics), ""
	if len(s.Topics) == 0 {
		// Only Java matches the whole name by itself, and librdkafka knows a pattern by its "^".
		d.values["pattern"] = d.quote("^(" + s.Pattern + ")$")
	}
	d.values["batch"], d.values["interval"] = number(s.MaxPollRecords), s.AutoCommitInterval.String()
	for _, mode := range []engine.CommitMode{engine.CommitAuto, engine.CommitBefore, engine.CommitAfter} {
		d.flag(string(mode), s.Commits == mode)
	}
	d.flag("never", s.Commits == engine.CommitNever)
	d.flag("manual", s.Commits == engine.CommitBefore || s.Commits == engine.CommitAfter)

	d.values["work"] = d.integer(s.Work.Milliseconds())
	d.flag("works", s.Work > 0 || len(s.Slow) > 0)
	for _, partition := range slices.Sorted(maps.Keys(s.Slow)) {
		d.lists["slow"] = append(d.lists["slow"], pair{number(partition), d.integer(s.Slow[partition].Milliseconds())})
	}
	return d.finish("consumer", l.consumer(d, &s))
}
