package diagnose

import (
	"slices"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/note"
)

// This file has the findings that need two tables or more.

const (
	// commitSeconds is the default auto.commit.interval.ms.
	commitSeconds = 5
	// leastBacklog is the least lag that is worth a word while commits move.
	leastBacklog = 20
	// leastBurst is the least that is worth a word if it may all have come just before the later table.
	leastBurst = 100
)

// secondsBetween is 0 unless both tables have a time, and they are in order and within an hour.
func secondsBetween(from, to *describe.Table) int64 {
	if from.Second == unknown || to.Second == unknown || to.Second < from.Second || to.Second > from.Second+3600 {
		return 0
	}
	return max(to.Second-from.Second, 1)
}

// putOldestFirst turns tables round that were given newest first. The times have no dates, so the logs must say so too.
func (g *group) putOldestFirst() {
	written := int64(0)
	for i := 1; i < len(g.Tables); i++ {
		newer, older := g.Tables[i-1], g.Tables[i]
		if secondsBetween(older, newer) == 0 || older.Second == newer.Second || flowBetween(newer, older).in > 0 {
			return
		}
		written = add(written, flowBetween(older, newer).in)
	}
	if written > 0 {
		slices.Reverse(g.Tables)
		g.remark(note.New("diagnose.newest-first"))
	}
}

// before returns the latest table before the i-th that is not known to be too close to it, or -1.
func (g *group) before(i int) int {
	for j := i - 1; j >= 0; j-- {
		if seconds := secondsBetween(g.Tables[j], g.Tables[i]); seconds == 0 || seconds > commitSeconds {
			return j
		}
	}
	return -1
}

func (g *group) chooseEarlier() {
	if i := g.before(len(g.Tables) - 1); i >= 0 {
		g.earlier = g.Tables[i]
	} else if len(g.Tables) > 1 {
		g.remark(note.New("diagnose.too-close"))
	}
}

// rowBefore returns a row's partition in another table, if both rows have both offsets.
func rowBefore(t *describe.Table, row *describe.Row) *describe.Row {
	if t == nil {
		return nil
	}
	before := t.Find(row.Partition)
	if before == nil || min(before.Commit, before.End, row.Commit, row.End) == unknown {
		return nil
	}
	return before
}

func (p *partition) written() int64   { return p.End - p.before.End }
func (p *partition) committed() int64 { return p.Commit - p.before.Commit }

// overdue counts the offsets that were there in the earlier table, and are still not committed. In a healthy group
// there is none, or one for a transaction's marker.
func (p *partition) overdue() int64 { return p.before.End - p.Commit }

// isStuck leaves out markers, and a few records that may have come just before the later table.
func (p *partition) isStuck() bool {
	return p.before != nil && p.committed() == 0 && (p.overdue() > 1 && p.Lag > 2 || p.Lag >= leastBurst)
}

// checkBackwards finds offsets that went back. Such a partition is not compared any further.
func (g *group) checkBackwards() {
	shrunk := g.where(func(p *partition) bool { return p.before != nil && p.written() < 0 })
	if shrunk != nil {
		g.report("log-went-back", note.New("diagnose.shrunk", name(shrunk)), note.New("diagnose.shrunk.why"),
			note.New("diagnose.shrunk.unproven"), g.describeCommand(""), "")
	}
	rewound := g.where(func(p *partition) bool { return p.before != nil && p.written() >= 0 && p.committed() < 0 })
	if rewound != nil {
		g.report("commit-went-back", note.New("diagnose.rewound", name(rewound)), note.New("diagnose.rewound.why"),
			note.New("diagnose.shrunk.unproven"), g.describeCommand(""), offsetsLesson)
	}
	for _, p := range append(shrunk, rewound...) {
		p.before = nil
	}
}

// checkStuck sorts the commits that stand still by what their members do elsewhere.
func (g *group) checkStuck() {
	var dead, blocked []*partition
	changedHands, waiting := false, 0
	for _, p := range g.partitions {
		if p.before != nil && p.member != nil {
			p.member.moves = p.member.moves || p.committed() > 0
			p.member.busy = p.member.busy || p.committed() > 0 && p.overdue() > 1
			changedHands = changedHands || p.before.Owner.ID != "" && p.before.Owner != p.Owner && !g.earlier.CutOwners
		}
	}
	for _, p := range g.partitions {
		switch {
		case p.named || !p.isStuck():
		case p.member == nil || !p.member.moves:
			dead = append(dead, p)
		case p.member.busy:
			waiting++
			fallthrough
		default:
			blocked = append(blocked, p)
		}
	}
	if dead != nil {
		why := note.New("diagnose.stuck.why")
		if owners := nameOwners(dead); owners != "" {
			why = note.Chain(note.New("diagnose.stuck.member", owners), why)
		}
		if slices.ContainsFunc(dead, func(p *partition) bool { return p.before.Owner != p.Owner }) && changedHands {
			why = note.Chain(note.New("diagnose.stuck.new-owner"), note.New("diagnose.stuck.why"))
		}
		g.reportStuck(dead, why)
	} else if changedHands {
		g.remark(note.New("diagnose.changed-hands"))
	}
	if blocked != nil && waiting == len(blocked) {
		g.reportWaiting(blocked)
	} else if blocked != nil {
		g.reportStuck(blocked, note.New("diagnose.stuck.partition"))
	}
}

func (g *group) reportStuck(stuck []*partition, why note.Note) {
	written := int64(0)
	for _, p := range stuck {
		written = add(written, p.written())
	}
	unproven := note.New("diagnose.stuck.unproven")
	if secondsBetween(g.earlier, g.table) == 0 {
		unproven = note.Chain(unproven, note.New("diagnose.how-far-apart"))
	}
	g.report("stuck-commit", note.New("diagnose.stuck", name(stuck), written, lagOf(stuck)), why, unproven,
		g.peekCommand(stuck[0], 1), onCallLesson)
}

// reportWaiting leaves the partitions open, since they count when members and the pace are judged.
func (g *group) reportWaiting(waiting []*partition) {
	g.report("waiting", note.New("diagnose.waiting", name(waiting)), note.New("diagnose.waiting.why"),
		note.New("diagnose.waiting.unproven"), g.describeCommand(""), onCallLesson)
	for _, p := range waiting {
		p.named, p.waits = false, true
	}
}

// flow is what was written and committed between two tables.
type flow struct{ in, out int64 }

func flowOf(partitions []*partition) (f flow, overdue int64) {
	for _, p := range partitions {
		if p.before != nil {
			f.in, f.out = add(f.in, p.written()), add(f.out, p.committed())
			overdue = add(overdue, max(p.overdue()-1, 0))
		}
	}
	return f, overdue
}

// findRecovering goes by members, since one that takes its partitions in turn gains on some while it loses on others.
func (g *group) findRecovering() {
	for _, m := range g.members {
		f, overdue := flowOf(m.partitions)
		m.recovers = overdue >= leastBacklog/2 && f.out-f.in > f.out/10
	}
}

// flowBetween covers the partitions that both tables have, except those that went back.
func flowBetween(from, to *describe.Table) (f flow) {
	for i := range to.Rows {
		row := &to.Rows[i]
		if before := rowBefore(from, row); before != nil && row.End >= before.End && row.Commit >= before.Commit {
			f.in, f.out = add(f.in, row.End-before.End), add(f.out, row.Commit-before.Commit)
		}
	}
	return f
}

// checkPace compares the producers with the group. It makes a finding only of partitions that nothing else explains.
func (g *group) checkPace() {
	if g.where(func(p *partition) bool { return p.before != nil }) == nil {
		g.checkBacklog()
		return
	}
	f := flowBetween(g.earlier, g.table)
	g.remark(note.New("diagnose.flow", f.in, f.out))
	if seconds := secondsBetween(g.earlier, g.table); seconds > 0 {
		g.remark(note.New("diagnose.rates", seconds, f.in/seconds, f.out/seconds))
	}
	recovering := g.where(func(p *partition) bool { return p.isOpen() && p.before != nil && p.recovers() })
	if gain, _ := flowOf(recovering); gain.out > gain.in {
		g.remarkOnRecovery(recovering, gain)
	}
	open := g.where(func(p *partition) bool { return p.isOpen() && p.before != nil && !p.recovers() })
	own, overdue := flowOf(open)
	// Commits come in steps. Those of a healthy group cover at least half of what was written in more than one step.
	growth, isOld := own.in-own.out, overdue >= leastBacklog/2
	isSlipping := growth >= leastBurst && slices.ContainsFunc(open, (*partition).isSlipping)
	if isOld || isSlipping || growth >= leastBurst && growth > own.in/2 {
		g.reportPace(open, own)
	} else if growth >= leastBacklog && growth > own.in/10 {
		g.remark(note.New("diagnose.maybe-growing", growth))
	}
	if change := g.whoChanged(f); change.ID != "" && len(g.Findings) > 0 {
		g.remark(change)
	}
}

func (g *group) reportPace(open []*partition, f flow) {
	behind := slices.DeleteFunc(open, func(p *partition) bool { return p.Lag <= 1 })
	unproven := note.New("diagnose.pace.unproven")
	switch growth, seconds := f.in-f.out, secondsBetween(g.earlier, g.table); {
	case growth > f.in/10 || seconds > 0 && growth > betweenCommits(f.in, seconds):
		g.report("falling-behind", note.New("diagnose.falling", name(behind), f.in, f.out, growth), g.roomForMembers(behind),
			unproven, g.describeCommand(""), onCallLesson)
	case -growth > f.out/10:
		g.remarkOnRecovery(behind, f)
	default:
		g.report("backlog", note.New("diagnose.keeping-pace", name(behind), f.in, f.out, lagOf(behind)),
			g.roomForMembers(behind), unproven, g.describeCommand(""), onCallLesson)
	}
}

func (g *group) remarkOnRecovery(partitions []*partition, f flow) {
	gain := f.out - f.in
	intervals := (lagOf(partitions) + gain - 1) / gain
	if whole := flowBetween(g.earlier, g.table); whole.out-whole.in >= gain-gain/10 {
		g.remark(note.New("diagnose.catching-up", gain, intervals))
	} else {
		g.remark(note.New("diagnose.partly-catching-up", gain, intervals))
	}
}

// whoChanged compares the last interval with the one before it. Two tables have only one.
func (g *group) whoChanged(now flow) note.Note {
	middle := g.before(len(g.Tables) - 1)
	first := g.before(middle)
	switch {
	case now.in <= now.out || now.out == 0 && first < 0:
		return note.Note{}
	case first < 0:
		return note.New("diagnose.third-table")
	}
	then := flowBetween(g.Tables[first], g.earlier)
	// Without times, the intervals can only be taken as equal.
	scale, premise := 1.0, note.New("diagnose.evenly-spaced")
	if a, b := secondsBetween(g.Tables[first], g.earlier), secondsBetween(g.earlier, g.table); a > 0 && b > 0 {
		scale, premise = float64(a)/float64(b), note.Note{}
	}
	const change = 1.5
	faster := float64(now.in)*scale > change*float64(then.in)
	// A group that had caught up commits less when less is written, without being any slower.
	slower := change*float64(now.out)*scale < float64(then.out) && change*float64(now.out) < float64(now.in)
	verdict := note.New("diagnose.neither-changed")
	switch {
	case faster && slower:
		verdict = note.New("diagnose.both-changed")
	case faster:
		verdict = note.New("diagnose.producer-changed")
	case slower:
		verdict = note.New("diagnose.consumer-changed")
	}
	return note.Chain(note.New("diagnose.flow-before", then.in, then.out), verdict, premise)
}
