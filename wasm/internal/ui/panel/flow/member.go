package flow

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// memberProps is all that a member's card shows. The card has three lines: who it is, what it does, and a timer.
type memberProps struct {
	text.Lang
	group, key      string
	badge           panel.Badge
	class           h.Class
	selected, brief bool
	// partitions is what it holds, in words.
	partitions string

	// status stands in place of the record while there is none in hand.
	status string
	record label
	// where is the record's partition and offset, or "" if there is none in hand.
	where string
	// progress is the percentage of the record's work that is done.
	progress int

	timer  panel.Timer
	urgent bool
	// remark stands in place of the timer.
	remark string
	// batch says which record of its last poll it is on.
	batch string

	// output and deadLetters are the topics that it writes to. With either, the card has a fourth line.
	output, deadLetters string

	// pid is 0 if the card has no buttons that signal.
	pid    int
	frozen bool
	// skip is the time until the coordinator drops it, if the card offers to skip that.
	skip time.Duration
}

func (s *scene) cardOf(g *group, m *member) memberProps {
	now := s.Cluster.Now()
	c := memberProps{
		Lang: s.Lang, group: g.ID, key: m.key, badge: m.badge, partitions: s.nameAll(m.holds),
		selected: s.Client == code.Client{Group: g.ID, Name: m.Name}, brief: g.brief,
	}
	if len(s.Topics) > 1 && len(m.holds) > 0 { // their names would not fit
		c.partitions = s.Count("partitions", len(m.holds))
	}
	c.status, c.class = s.statusOf(g, m)
	if hand := m.inHand; hand != nil && !m.Frozen {
		c.record, c.progress = labelOf(&hand.Record), panel.Percent(now-hand.Began, hand.Ends-hand.Began)
		c.where = whereIs(hand)
		c.batch = s.T("flow.batch.place", text.Int(m.self.BatchDone+1), text.Int(m.self.BatchSize))
	}
	if g.brief {
		c.progress, c.batch = 0, ""
		return c
	}
	if m.self != nil {
		c.output, c.deadLetters = m.self.Handler.Output, m.self.Handler.DeadLetterTopic
	}
	if s.Controls {
		c.pid, c.frozen = m.PID, m.Frozen
		if m.self == nil {
			c.skip = max(m.SessionEnds-now, time.Millisecond)
		}
	}
	s.setLastLine(&c, g, m)
	return c
}

func whereIs(hand *engine.InHand) string {
	return text.Partition(hand.Partition) + "@" + text.Int(hand.Record.Offset)
}

// nameAll writes partitions that are in order. Among several topics, it names theirs.
func (s *scene) nameAll(places []place) string {
	var names []string
	for len(places) > 0 {
		topic, partitions := places[0].topic, []int{}
		for len(places) > 0 && places[0].topic == topic {
			partitions, places = append(partitions, places[0].partition), places[1:]
		}
		name := text.Partitions(partitions)
		if len(s.Topics) > 1 {
			name = topic + " " + name
		}
		names = append(names, name)
	}
	return strings.Join(names, " · ")
}

func (s *scene) statusOf(g *group, m *member) (status string, class h.Class) {
	lang := s.Lang
	switch {
	case m.Crashed:
		return lang.T("flow.crashed"), "down"
	case m.self == nil:
		return lang.T("flow.closed"), "down"
	case m.Frozen && m.inHand != nil:
		return lang.T("flow.frozen-at", whereIs(m.self.InHand)), "down"
	case m.Frozen:
		return lang.T("flow.frozen"), "down"
	case m.isDropped() && !m.isJoining():
		return lang.T("flow.joining"), "down"
	case m.isDropped():
		return lang.T("flow.joining"), "spare"
	case len(m.gaveUp) > 0:
		return lang.T("flow.gave-up", s.nameAll(m.gaveUp)), "released"
	case m.self.InHand != m.inHand, len(m.holds) == 0 && len(m.self.Holdings) > 0:
		return lang.T("flow.elsewhere"), ""
	case len(m.holds) > 0 && g.isRebalancing():
		return lang.T("flow.keeps", s.nameAll(m.holds)), ""
	case slices.ContainsFunc(m.self.Holdings, awaitsCommit):
		return lang.T("flow.awaits-commit"), ""
	case s.isHeldBack(g, m):
		return lang.T("excuse.held-back"), ""
	case len(m.holds) > 0 && len(s.Topics) > 1:
		return s.nameAll(m.holds), ""
	case len(m.holds) > 0:
		return lang.T("flow.polling"), ""
	case g.isRebalancing() || m.self.Joining || g.isBetweenRounds(s.Cluster):
		return lang.T("flow.joining"), "spare"
	}
	return lang.T("flow.idle"), "spare"
}

// awaitsCommit is true of a partition whose commit is part of an open transaction, so that its owner cannot start.
func awaitsCommit(holding engine.Holding) bool {
	return holding.Paused && holding.Position == engine.NoOffset
}

// isHeldBack reports whether a member waits at the last stable offset of one of its partitions.
func (s *scene) isHeldBack(g *group, m *member) bool {
	for l := range s.allLanes {
		if at := l.standingFor(g); at != nil && at.excuse == cluster.HeldBack && slices.Contains(m.holds, l.place()) {
			return true
		}
	}
	return false
}

// retriedBy names the record that a member keeps failing on, or is "".
func (s *scene) retriedBy(g *group, m *member) string {
	for l := range s.allLanes {
		poison := l.mishaps.PoisonOf(g.ID)
		if poison != nil && poison.Retries && poison.Consumer == m.Name && slices.Contains(m.holds, l.place()) {
			return text.Partition(l.Partition) + "@" + text.Int(poison.Offset)
		}
	}
	return ""
}

// setLastLine picks the timer that matters most, or else says how the member commits.
func (s *scene) setLastLine(c *memberProps, g *group, m *member) {
	self, now, retried := m.self, s.Cluster.Now(), s.retriedBy(g, m)
	switch {
	case m.isDropped() && m.isJoining():
	case m.isDropped():
		c.remark, c.urgent = c.T("flow.dropped"), true
	case m.isSilent():
		c.timer, c.urgent = panel.TimerOf(c.Lang, "flow.session", m.SessionEnds-now, m.SessionTimeout), true
	case g.share != nil:
		c.remark = g.shareRemark(c.Lang, m)
	case mayMissPoll(self, now):
		c.timer, c.urgent = panel.TimerOf(c.Lang, "flow.poll", self.PollDeadline-now, self.MaxPollInterval), true
	case m.Awaited && !m.isJoining():
		c.remark, c.urgent = c.T("flow.awaited"), true
	case missesPartitions(self) && g.hasUnowned(s.Cluster) && self.NeverRefreshes:
		c.remark, c.urgent = c.T("flow.no-refresh"), true
	case missesPartitions(self) && g.hasUnowned(s.Cluster):
		c.timer, c.urgent = panel.TimerOf(c.Lang, "flow.metadata", self.NextRefresh-now, self.MetadataMaxAge), true
	case retried != "":
		c.remark, c.urgent = c.T("flow.retrying", retried), true
	case len(self.Holdings) == 0:
	case self.Commits == engine.CommitInTransaction:
		c.remark = c.T("flow.commits-in-transaction")
	case self.Commits == engine.CommitBefore:
		c.remark = c.T("flow.commits-before")
	case self.Commits == engine.CommitAfter:
		c.remark = c.T("flow.commits-after")
	case self.Commits == engine.CommitNever:
		c.remark = c.T("flow.commits-never")
	case !s.hasUnsavedWork(m), self.Joining && self.Protocol == engine.Cooperative: // it cannot commit while it rejoins
		c.remark = c.T("flow.commits-auto")
	case self.NextAutoCommit > now:
		c.timer = panel.TimerOf(c.Lang, "flow.auto-commit", self.NextAutoCommit-now, self.AutoCommitInterval)
	default:
		c.remark = c.T("flow.commits-at-poll")
	}
}

// mayMissPoll reports whether the batch, at the pace of the record in hand, takes over half of max.poll.interval.ms.
func mayMissPoll(c *engine.Consumer, now time.Duration) bool {
	if c.InHand == nil {
		return false
	}
	work := c.InHand.Ends - c.InHand.Began
	rest := float64(work) * float64(c.BatchSize-c.BatchDone-1)
	return float64(c.PollDeadline-max(c.InHand.Ends, now))-rest < float64(c.MaxPollInterval)/2
}

// missesPartitions reports whether a consumer's topic has grown, and it has not noticed. Under the consumer protocol
// it is the broker that notices, so the member's metadata does not matter.
func missesPartitions(c *engine.Consumer) bool { return c.Stale && c.Protocol != engine.BrokerAssigned }

func (s *scene) hasUnsavedWork(m *member) bool {
	for l := range s.allLanes {
		for i := range l.standings {
			if l.standings[i].holder == m && l.standings[i].unsaved > 0 {
				return true
			}
		}
	}
	return m.self != nil && m.self.InHand != nil
}

func drawMember(c memberProps) *h.Node {
	doing := h.El("p.doing", panel.Clipped("", c.status))
	if c.where != "" {
		// The bar's key makes it start afresh for each record, rather than slide back.
		doing = h.El("p.doing", c.record.viewKey(), h.Text(" "), c.record.viewValue(), h.Text(" "),
			h.El("i", h.Text(c.where)), panel.Gauge(c.progress, h.Key(c.where)))
	}
	var urgency h.Class
	if c.urgent {
		urgency = "urgent"
	}
	name := nameButton(c.Lang, code.Client{Group: c.group, Name: c.badge.Name}, c.selected,
		c.badge.View(), h.El("span.clipped.holds", h.Text(" "+c.partitions+" ")))
	if c.brief {
		return h.El("li.actor.brief", h.Key(c.key), c.badge.Colour, c.class, h.If(c.selected, h.Class("selected")),
			h.El("div.top-line", name, doing))
	}
	return h.El("li.actor", h.Key(c.key), c.badge.Colour, c.class, h.If(c.selected, h.Class("selected")),
		h.El("div.top-line", name, c.viewButtons()),
		doing,
		h.El("p.last-line", c.timer.View(urgency), h.If(c.remark != "", panel.Clipped(urgency, c.remark)),
			h.If(c.batch != "", h.El("i", panel.Title(c.T("flow.batch")), h.Text(" "+c.batch)))),
		c.viewOutputs())
}

// viewOutputs says where a member writes. Pressing a topic's name turns the picture to it.
func (c *memberProps) viewOutputs() h.Parts {
	if c.output+c.deadLetters == "" {
		return nil
	}
	to := func(what text.ID, name string) h.Part {
		return h.If(name != "", h.Parts{
			h.El("span", h.Text(" "+c.T(what)+" → ")),
			h.El("button.clipped", panel.Clicks(topic.Choose), panel.Arg(name), panel.Title(c.T("flow.choose-topic", name)),
				h.Text(name)),
		})
	}
	return h.Parts{h.Class("writes"), h.El("p.outputs", to("flow.output", c.output), to("flow.failures", c.deadLetters))}
}

// nameButton selects a client, to show its code.
func nameButton(lang text.Lang, client code.Client, selected bool, content ...h.Part) *h.Node {
	return h.El("button.client", code.Selects(client), panel.PressedIf(selected),
		panel.Title(lang.T("flow.show-code", client.Name)), h.Parts(content))
}

func (c *memberProps) viewButtons() *h.Node {
	if c.skip > 0 { // it keeps clear of where Crash was, which a double click would hit
		return h.El("span.signals.lower", h.Key("skip"), timeline.SkipButton(c.Lang, c.skip))
	}
	if c.pid == 0 {
		return nil
	}
	return h.El("span.signals", panel.Role("group"), panel.Label(c.badge.Name),
		panel.Button(groups.StopMember, c.T("consumer.stop"), panel.Arg(text.Int(c.pid)), panel.DisabledIf(c.frozen)),
		groups.FaultButtons(c.Lang, c.pid, c.frozen))
}
