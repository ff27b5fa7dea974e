// Package capacity works out whether a consumer group can keep up with its producers, and what limits it.
//
// A member's load is the share of its time that the arriving records take. Only it may read its partitions, so one
// member with a load above 1 falls behind, however idle the others are.
package capacity

import (
	"math"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
)

// Pace is what becomes of a backlog at the present rates.
type Pace int

// The paces, from the best to the worst.
const (
	// KeepsUp has time to spare, and no backlog to speak of.
	KeepsUp Pace = iota
	// Waves has time to spare, but not while keyless records stick to its partition.
	Waves
	CatchingUp
	// Level has no time to spare, so a backlog neither grows nor shrinks.
	Level
	// Stuck does not get on at all.
	Stuck
	Behind
	// Rebalancing is of a whole group, whose members are about to get other loads.
	Rebalancing
)

// String is the word for scripts and front ends.
func (p Pace) String() string {
	return [...]string{
		"keeping-pace", "in-waves", "catching-up", "only-keeping-pace", "stuck", "falling-behind", "rebalancing",
	}[p]
}

const (
	// A load counts as 1 within these margins.
	exactMargin, measuredMargin = 0.0001, 0.03
	// A backlog of smallBacklog records, or one that is gone within shortWait, is only the usual queue.
	smallBacklog, shortWait = 2, 2 * time.Second
	// waveWork is the seconds of work in a wave that is worth a word even while none is waiting.
	waveWork = 5
)

// Partition is one that a running member reads.
type Partition struct {
	*broker.Partition
	Flow
	// Backlog counts the records between the member and the end.
	Backlog int64
	// RoundTrip is how long a request to its leader takes.
	RoundTrip time.Duration
}

func (p *Partition) margin() float64 {
	if p.IsMeasured {
		return measuredMargin
	}
	return exactMargin
}

// Member is a running consumer with its partitions. Assess fills in the rest.
type Member struct {
	Name       string
	Consumer   *client.Consumer
	Partitions []Partition

	// In and Most are records a second: those that arrive, and those that it could process.
	In, Most, Load float64
	Backlog        int64
	Pace           Pace
	// Drain is how long its backlog lasts, or clock.Never.
	Drain time.Duration

	// overhead is the seconds that each record takes besides the program's declared work.
	overhead float64
	// batchTime is set if a batch of batchSize records outlasts max.poll.interval.ms.
	batchTime time.Duration
	batchSize int64
	// starved is set if waiting for that partition's fetches, and not the work, is what sets the Load.
	starved *Partition
}

// work is the seconds that a record of a partition would take the member.
func (m *Member) work(partition int) float64 {
	return max(m.Consumer.Program.WorkFor(partition), clock.Tick).Seconds() + m.overhead
}

// fetchTime is the least seconds that each of a partition's records takes while its fetches are full. The next fetch
// leaves with the last poll of the one before, so only that poll's work overlaps with the wait.
func (m *Member) fetchTime(p *Partition) float64 {
	records := float64(m.Consumer.FullFetch(p.TopicPartition))
	if records == 0 || p.RoundTrip == 0 {
		return 0
	}
	before := max(records-float64(m.Consumer.Config.MaxPollRecords), 0)
	return (p.RoundTrip.Seconds() + before*m.work(p.Partition.Partition)) / records
}

// findOverhead goes by full batches, since those are what a member gets when it matters.
func (m *Member) findOverhead(progress *client.Progress, now time.Duration) {
	c := m.Consumer
	m.overhead = c.Program.BatchCost.Seconds() / float64(max(c.Config.MaxPollRecords, 1))
	if c.Program.Work == 0 && progress.WorkEnds == 0 && !progress.Polling { // a tool that waits for its pipe
		m.overhead = (now - progress.PollDeadline + c.Config.MaxPollInterval).Seconds() / float64(progress.Done+1)
	}
}

func (m *Member) assess(now time.Duration) {
	progress := m.Consumer.Progress()
	m.findOverhead(&progress, now)
	var backlogWork, stickyLoad, stickyRecords, stickyWork float64
	margin := exactMargin
	for i := range m.Partitions {
		p := &m.Partitions[i]
		work := m.work(p.Partition.Partition)
		m.In, m.Load, m.Backlog = m.In+p.Rate, m.Load+p.Rate*work, m.Backlog+p.Backlog
		backlogWork += float64(p.Backlog) * work
		if p.StickyRecords > 0 {
			stickyLoad, stickyRecords = max(stickyLoad, p.StickyRate*work), max(stickyRecords, p.StickyRecords)
			stickyWork = max(stickyWork, p.StickyRecords*work)
		}
		margin = max(margin, p.margin())
	}
	m.checkBatches(&progress, backlogWork)
	for i := range m.Partitions {
		p := &m.Partitions[i]
		backlogWork = max(backlogWork, float64(p.Backlog)*m.fetchTime(p))
		if load := p.Rate * m.fetchTime(p); load > m.Load {
			m.Load, m.starved = load, p
		}
	}
	switch {
	case m.Load > 0:
		m.Most = m.In / m.Load
	case m.Backlog > 0:
		m.Most = float64(m.Backlog) / backlogWork
	}
	m.Drain = clock.Never
	drain := seconds(backlogWork / (1 - m.Load))
	isSmall := m.Backlog == 0 || m.In > 0 && (m.Backlog <= smallBacklog || drain < shortWait)
	// Waves come at random, so the less time a member has to spare, the more of them pile up.
	isWave := stickyLoad > 1 && float64(m.Backlog) <= 2*stickyRecords/(1-m.Load)
	switch {
	case m.Load > 1+margin:
		m.Pace = Behind
	case m.batchTime > 0:
		m.Pace = Stuck
	case m.Load >= 1-margin:
		m.Pace = Level
	case isWave && (stickyWork > waveWork || !isSmall):
		m.Pace = Waves
	case isSmall:
		m.Pace, m.Drain = KeepsUp, 0
	default:
		m.Pace, m.Drain = CatchingUp, drain
	}
}

// checkBatches finds a batch, in hand or the next, that takes so long that the member cannot commit it.
func (m *Member) checkBatches(progress *client.Progress, backlogWork float64) {
	config := &m.Consumer.Config
	if config.CommitsBefore || m.Backlog == 0 {
		return
	}
	var inHand, rest float64
	for i := range progress.Batch {
		work := m.work(progress.Batch[i].Partition)
		inHand += work
		if i >= progress.Done {
			rest += work
		}
	}
	perRecord := backlogWork / float64(m.Backlog)
	next := min(backlogWork-rest+m.Load*rest, perRecord*float64(config.MaxPollRecords))
	if inHand > config.MaxPollInterval.Seconds() {
		m.batchTime, m.batchSize = seconds(inHand), int64(len(progress.Batch))
	} else if next > config.MaxPollInterval.Seconds() {
		m.batchTime, m.batchSize = seconds(next), int64(math.Round(next/perRecord))
	}
}

// seconds stops short of clock.Never.
func seconds(s float64) time.Duration {
	const century = 100 * 365 * 24 * 3600
	return time.Duration(min(s, century) * float64(time.Second))
}

// Out is how many records a second the member processes.
func (m *Member) Out() float64 {
	switch m.Pace {
	case Stuck:
		return 0
	case KeepsUp, Waves:
		return m.In
	}
	return m.Most
}

// Group is the members of a consumer group that run.
type Group struct {
	Members []*Member
	// DealsByTopic is true under the range assignor.
	DealsByTopic bool
	// Pace is the worst of the members', and Drain the longest.
	Pace  Pace
	Drain time.Duration
}

// Assess works out each member's load and pace.
func (g *Group) Assess(now time.Duration) {
	for _, m := range g.Members {
		m.assess(now)
		g.Pace, g.Drain = max(g.Pace, m.Pace), max(g.Drain, m.Drain)
	}
}

// Out is how many records a second the members process together.
func (g *Group) Out() (perSecond float64) {
	for _, m := range g.Members {
		perSecond += m.Out()
	}
	return perSecond
}
