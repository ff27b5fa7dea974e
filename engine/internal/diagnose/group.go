package diagnose

import (
	"cmp"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/order"
)

// This file lays a group's last table out for the checks, and draws it.

const unknown = describe.Unknown

// partition is a row of the last table.
type partition struct {
	*describe.Row
	// before is its row in the table that the last one is compared with, if both have both offsets.
	before *describe.Row
	// seconds is the time since then, or 0 if the text does not give it.
	seconds int64
	// member is nil if it has no consumer, or if the table does not say which.
	member *member
	// named is true once a finding has named it. Later checks, which are less exact, leave it alone.
	named bool
	// waits is true if its commit stands still while its member works off other backlogs.
	waits bool
}

type member struct {
	describe.Owner
	// label tells it from the others in a few characters.
	label      string
	partitions []*partition
	// count is the number of its partitions, which --members gives without listing them.
	count int
	lag   int64
	named bool
	// moves is true if it has committed since the earlier table, and busy if it is still behind where it did.
	moves, busy bool
	// recovers is true if it has worked off much of a backlog since then.
	recovers bool
}

type group struct {
	Section
	*describe.Group
	server string
	// table is the last one, and is empty if there is none. earlier is nil unless there is one to compare it with.
	table, earlier *describe.Table
	partitions     []*partition
	members        []*member
	idle           int
	lag            int64
	// shared holds the topics that more than one member reads.
	shared map[string]bool
}

func diagnoseGroup(read *describe.Group, server string) Section {
	g := &group{Group: read, server: server, table: &describe.Table{}, shared: map[string]bool{}}
	g.Title = note.New("diagnose.group", g.Name)
	if g.Name == "" {
		g.Title = note.New("diagnose.unnamed-group")
	}
	g.putOldestFirst()
	if len(g.Tables) > 0 {
		g.table = g.Tables[len(g.Tables)-1]
	}
	g.chooseEarlier()
	g.layOut()

	g.checkOffsets()
	g.checkBackwards()
	g.checkOwners()
	g.checkStuck()
	g.findRecovering()
	g.checkHot()
	g.checkMembers()
	g.checkSlow()
	g.checkPace()
	g.remarkOnTable()
	g.draw()
	return g.Section
}

func (g *group) layOut() {
	rows := make([]partition, len(g.table.Rows))
	for i := range rows {
		rows[i].Row = &g.table.Rows[i]
		g.partitions = append(g.partitions, &rows[i])
	}
	order.Sort(g.partitions, func(a, b *partition) int {
		if a.Topic == b.Topic {
			return a.Number - b.Number
		}
		return strings.Compare(a.Topic, b.Topic)
	})
	members := map[describe.Owner]*member{}
	var previous *partition
	for _, p := range g.partitions {
		g.lag = add(g.lag, max(p.Lag, 0))
		p.before = rowBefore(g.earlier, p.Row)
		if p.before != nil {
			p.seconds = secondsBetween(g.earlier, g.table)
		}
		if p.Owner.ID == "" || g.table.CutOwners {
			continue
		}
		m := members[p.Owner]
		if m == nil {
			m = &member{Owner: p.Owner}
			members[p.Owner], g.members = m, append(g.members, m)
		}
		if previous != nil && previous.Topic == p.Topic && previous.member != m {
			g.shared[p.Topic] = true
		}
		previous = p
		p.member, m.partitions, m.count, m.lag = m, append(m.partitions, p), m.count+1, add(m.lag, max(p.Lag, 0))
	}
	for _, m := range g.Members {
		if m.Partitions == 0 {
			g.idle++
		}
		if len(g.partitions) == 0 {
			g.members = append(g.members, &member{Owner: m.Owner, count: m.Partitions})
		}
	}
	g.idle = max(g.idle, g.table.Idle)
	g.labelMembers()
}

// labelMembers cuts the UUID of each id to its first four digits, unless two members would then look alike.
func (g *group) labelMembers() {
	const uuidLength = 36
	uses := map[string]int{}
	for _, m := range g.members {
		m.label = m.ID
		if at := len(m.ID) - uuidLength; at > 0 && m.ID[at-1] == '-' && strings.Count(m.ID[at:], "-") == 4 {
			m.label = m.ID[:at+4] + "…"
		}
		uses[m.label]++
	}
	for _, m := range g.members {
		if uses[m.label] > 1 {
			m.label = m.ID
		}
	}
}

// report adds a finding. Call name first, for the partitions that it is about.
func (g *group) report(kind string, what, why, unproven note.Note, next, lesson string) {
	g.Findings = append(g.Findings, Finding{kind, what, why, unproven, next, lesson})
}

func (g *group) remark(n note.Note) { g.Remarks = append(g.Remarks, n) }

// where returns the partitions that pass a test.
func (g *group) where(passes func(*partition) bool) (found []*partition) {
	for _, p := range g.partitions {
		if passes(p) {
			found = append(found, p)
		}
	}
	return found
}

// name marks partitions as named, and lists them. If they are too many, it first sorts them by lag.
func name(partitions []*partition) string {
	if len(partitions) > maxNamed {
		order.Sort(partitions, func(a, b *partition) int { return cmp.Compare(b.Lag, a.Lag) })
	}
	var names []string
	for _, p := range partitions {
		p.named, names = true, append(names, partitionName(p.Topic, p.Number))
	}
	return list(names)
}

// nameOwners marks the members of some partitions, and lists them.
func nameOwners(partitions []*partition) string {
	var labels []string
	seen := map[describe.Owner]*member{}
	for _, p := range partitions {
		if m := p.member; m != nil && seen[m.Owner] == nil {
			seen[m.Owner], m.named, labels = m, true, append(labels, m.label)
		}
	}
	return note.List(labels)
}

func lagOf(partitions []*partition) (lag int64) {
	for _, p := range partitions {
		lag = add(lag, max(p.Lag, 0))
	}
	return lag
}

// describeCommand describes the group again, with some more flags.
func (g *group) describeCommand(flags string) string {
	return "kafka-consumer-groups.sh" + g.server + " --describe" + flag("--group", cmp.Or(g.Name, "GROUP")) + flags
}

func (p *partition) topicFlag() string { return flag("--topic", cmp.Or(p.Topic, "TOPIC")) }

// peekCommand prints the records at which the group stands. With --partition, the consumer joins no group.
func (g *group) peekCommand(p *partition, records int) string {
	offset := "earliest"
	if p.Commit != unknown {
		offset = strconv.FormatInt(p.Commit, 10)
	}
	return "kafka-console-consumer.sh" + g.server + p.topicFlag() + " --partition " + strconv.Itoa(p.Number) +
		" --offset " + offset + " --max-messages " + strconv.Itoa(records) + " --property print.key=true"
}

func (g *group) remarkOnTable() {
	t := g.table
	if len(g.partitions) == 0 {
		g.remark(note.New("diagnose.no-offsets"))
	} else if !t.HasOwners {
		g.remark(note.New("diagnose.no-owners"))
	}
	if t.CutOwners {
		g.remark(note.New("diagnose.cut-owners"))
	}
	if t.Headless {
		g.remark(note.New("diagnose.headless"))
	}
	if g.Name == "" && len(g.Tables) > 1 {
		g.remark(note.New("diagnose.same-group"))
	}
	if !g.isWhole() {
		g.remark(note.New("diagnose.gaps"))
	}
	if g.idle > 0 {
		g.remark(note.New("diagnose.idle", g.idle))
	}
}

// isWhole is false if the partitions' numbers have gaps, or if the table before had more.
func (g *group) isWhole() bool {
	for i, p := range g.partitions {
		if p.Number > 0 && (i == 0 || g.partitions[i-1].Topic != p.Topic || g.partitions[i-1].Number != p.Number-1) {
			return false
		}
	}
	return g.earlier == nil || len(g.earlier.Rows) <= len(g.partitions)
}

func (g *group) draw() {
	var partitions, members []Bar
	known := false
	for _, p := range g.partitions {
		b := Bar{Label: partitionName("", p.Number), Topic: p.Topic, Known: p.Lag != unknown, Marked: p.named || p.waits}
		if b.Known {
			b.Value, known = p.Lag, true
		}
		if p.before != nil {
			b.Before, b.Compared = p.before.Lag, true
		}
		if p.member != nil {
			b.Detail = note.New("diagnose.owner", p.member.label)
		} else if g.table.HasOwners && p.Owner.ID == "" {
			b.Detail = note.New("diagnose.no-owner")
		}
		partitions = append(partitions, b)
	}
	for _, m := range g.members {
		b := Bar{Label: m.label, Value: m.lag, Marked: m.named, Detail: note.New("diagnose.member", m.count, m.Host)}
		for _, p := range m.partitions {
			b.Known = b.Known || p.Lag != unknown
		}
		if len(partitions) == 0 {
			b.Value, b.Known, b.Detail = int64(m.count), true, note.New("diagnose.owner", m.Host)
		}
		members = append(members, b)
	}
	title := note.New("diagnose.by-count")
	if len(partitions) > 0 {
		g.Charts, title = []Chart{newChart(note.New("diagnose.by-partition"), partitions)}, note.New("diagnose.by-member")
	}
	if len(members) > 0 {
		g.Charts = append(g.Charts, newChart(title, members))
	}
	switch lag := g.lag; {
	case len(partitions) == 0:
	case !known:
		g.Summary = note.New("diagnose.summary-no-lag", len(partitions))
	case len(members) == 0:
		g.Summary = note.New("diagnose.summary-no-members", len(partitions), lag)
	default:
		g.Summary = note.New("diagnose.summary", len(partitions), lag, len(members))
	}
}
