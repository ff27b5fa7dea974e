package diagnose

import (
	"strconv"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/note"
)

// This file has the findings that single cells show: a dash, or a minus.

func (g *group) checkOffsets() {
	t := g.table
	if found := g.where(func(p *partition) bool { return t.HasEnds && p.End == unknown }); found != nil {
		g.report("offline", note.New("diagnose.no-end", name(found)), note.New("diagnose.no-end.why"),
			note.New("diagnose.no-end.unproven"), "kafka-topics.sh"+g.server+" --describe"+found[0].topicFlag(), "")
	}
	if found := g.where(func(p *partition) bool { return p.Lag < 0 && p.Lag != unknown }); found != nil {
		g.report("negative-lag", note.New("diagnose.negative", name(found)), note.New("diagnose.negative.why"),
			note.New("diagnose.negative.unproven"),
			"kafka-get-offsets.sh"+g.server+found[0].topicFlag()+" --partitions "+strconv.Itoa(found[0].Number), offsetsLesson)
	}
	// A partition that has never had a record gives nothing to commit.
	found := g.where(func(p *partition) bool { return t.HasCommits && p.Commit == unknown && p.End != 0 })
	if found != nil {
		g.report("no-commit", note.New("diagnose.no-commit", name(found)), note.New("diagnose.no-commit.why"),
			note.New("diagnose.no-commit.unproven"), g.describeCommand(""), offsetsLesson)
	}
}

func (g *group) checkOwners() {
	ownerless := g.where(func(p *partition) bool { return g.table.HasOwners && p.Owner.ID == "" })
	state, all := g.describeCommand(" --state"), len(ownerless) == len(g.partitions)
	switch {
	case g.State == describe.Rebalancing:
		what := note.New("diagnose.rebalancing")
		if ownerless != nil {
			what = note.Chain(what, note.New("diagnose.no-consumer", name(ownerless), lagOf(ownerless)))
		}
		g.report("rebalancing", what, note.New("diagnose.rebalancing.why"), note.New("diagnose.rebalancing.unproven"),
			state, sharingLesson)
	case ownerless == nil && (g.State != describe.Empty || g.table.HasOwners):
	case g.commitsWithoutOwners(ownerless):
		g.remark(note.New("diagnose.assigned"))
	case all || ownerless == nil:
		what, unproven := note.New("diagnose.empty"), note.New("diagnose.empty.unproven")
		if g.State != describe.Empty {
			what, unproven = note.New("diagnose.unowned"), note.Chain(note.New("diagnose.unowned.unproven"), unproven)
		}
		if g.lag > 0 {
			what = note.Chain(what, note.New("diagnose.no-consumer", name(g.where(isAny)), g.lag))
		}
		g.report("no-consumer", what, note.New("diagnose.empty.why"), unproven, state, offsetsLesson)
	default:
		g.reportOwnerless(ownerless)
	}
}

// reportOwnerless tells a topic that the group has given up from one that its members still read in part.
func (g *group) reportOwnerless(ownerless []*partition) {
	isRead := map[string]bool{}
	for _, p := range g.partitions {
		isRead[p.Topic] = isRead[p.Topic] || p.Owner.ID != ""
	}
	var givenUp, leftOut []*partition
	for _, p := range ownerless {
		if isRead[p.Topic] {
			leftOut = append(leftOut, p)
		} else {
			givenUp = append(givenUp, p)
		}
	}
	report := func(partitions []*partition, why, unproven note.Note) {
		if partitions != nil {
			g.report("no-consumer", note.New("diagnose.no-consumer", name(partitions), lagOf(partitions)), why, unproven,
				g.describeCommand(" --members --verbose"), sharingLesson)
		}
	}
	report(leftOut, note.New("diagnose.left-out.why"), note.New("diagnose.left-out.unproven"))
	report(givenUp, note.New("diagnose.no-consumer.why"), note.New("diagnose.no-consumer.unproven"))
}

func isAny(*partition) bool { return true }

// commitsWithoutOwners is true if partitions that had no consumer in either table are being read all the same.
func (g *group) commitsWithoutOwners(ownerless []*partition) bool {
	moved := false
	for _, p := range ownerless {
		if p.before == nil || p.before.Owner.ID != "" || p.committed() < 0 || p.isStuck() {
			return false
		}
		moved = moved || p.committed() > 0
	}
	return moved
}
