package diagnose

import (
	"slices"
	"strconv"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/order"
)

// This file has the findings on replicas. All topics share one section, since they share their brokers.

// maxSkewed is the most topics whose leaders get a finding each.
const maxSkewed = 5

// broker counts what one broker has of some topics.
type broker struct {
	id                      int
	replicas, inSync, leads int
	// missing counts the partitions whose ISR lacks it.
	missing int
}

// tally is the brokers of some topics.
type tally struct {
	brokers []*broker
	byID    map[int]*broker
	led     int
	// displaced are the partitions whose preferred leader is in sync but does not lead.
	displaced []string
}

func (t *tally) add(topic string, p describe.Replicas) {
	for _, id := range p.All {
		b := t.byID[id]
		if b == nil {
			b = &broker{id: id}
			t.byID[id], t.brokers = b, append(t.brokers, b)
		}
		b.replicas++
		switch {
		case id == p.Leader:
			b.leads, b.inSync, t.led = b.leads+1, b.inSync+1, t.led+1
		case p.Leader != describe.NoLeader && slices.Contains(p.InSync, id):
			b.inSync++
		case !slices.Contains(p.Excused, id):
			b.missing++
		}
	}
	if p.Leader != p.All[0] && p.Leader != describe.NoLeader && slices.Contains(p.InSync, p.All[0]) {
		t.displaced = append(t.displaced, partitionName(topic, p.Number))
	}
}

// skewed returns the broker that leads far more than its share, or nil. Only brokers that could lead have a share.
func (t *tally) skewed() (most *broker, able int) {
	least := t.led
	for _, b := range t.brokers {
		if b.inSync > 0 {
			able, least = able+1, min(least, b.leads)
			if most == nil || b.leads > most.leads {
				most = b
			}
		}
	}
	if most == nil || t.led < able || most.leads-least < 2 {
		return nil, 0
	}
	overShare := (most.leads-1)*able >= t.led && 2*most.leads*able >= 3*t.led
	leftOut := t.displaced != nil && 2*least*able <= t.led
	if !overShare && !leftOut {
		return nil, 0
	}
	return most, able
}

type topics struct {
	Section
	server string
	all    tally
	// These list partitions by name.
	offline, underMin, under []string
	// marked are the brokers that a finding is about.
	marked map[int]*broker
}

func diagnoseTopics(read *describe.Text, server string) Section {
	d := &topics{server: server, all: tally{byID: map[int]*broker{}}, marked: map[int]*broker{}}
	d.Title = note.New("diagnose.topics", len(read.Topics))
	if len(read.Topics) == 1 {
		d.Title = note.New("diagnose.topic", read.Topics[0].Name)
	}
	partitions, whole := 0, true
	var tooFew []string
	for _, t := range read.Topics {
		if len(t.Partitions) > 0 && len(t.Partitions[0].All) < t.MinISR {
			tooFew = append(tooFew, t.Name)
		}
		partitions += len(t.Partitions)
		whole = d.addTopic(t) && whole
	}
	if whole && len(d.Findings) == 0 && d.all.displaced != nil {
		d.checkLeaders(&d.all, note.New("diagnose.of-all"))
	}
	order.Sort(d.all.brokers, func(a, b *broker) int { return a.id - b.id })
	leaders := d.Findings
	d.Findings = nil
	d.checkReplicas()
	d.Findings = append(d.Findings, leaders...)
	if tooFew != nil {
		d.Remarks = append(d.Remarks, note.New("diagnose.minimum-above-replicas", list(tooFew)))
	}
	if !whole {
		d.Remarks = append(d.Remarks, note.New("diagnose.filtered"))
	}
	if read.Repeated {
		d.Remarks = append(d.Remarks, note.New("diagnose.repeated"))
	}
	d.Summary = note.New("diagnose.topics-summary", partitions, len(d.all.brokers))
	d.draw()
	return d.Section
}

// addTopic reports whether the text seems to have all of the topic's partitions.
func (d *topics) addTopic(t *describe.Topic) (whole bool) {
	own := tally{byID: map[int]*broker{}}
	last, anyHealthy := 0, false
	for _, p := range t.Partitions {
		own.add(t.Name, p)
		d.all.add(t.Name, p)
		last = max(last, p.Number)
		name, expected := partitionName(t.Name, p.Number), len(p.All)-len(p.Excused)
		switch {
		case p.Leader == describe.NoLeader:
			d.offline = append(d.offline, name)
		case len(p.InSync) >= expected:
			anyHealthy = true
		case len(p.InSync) < t.MinISR:
			d.underMin = append(d.underMin, name)
			fallthrough
		default:
			d.under = append(d.under, name)
		}
	}
	// The filters leave out the first line, and every healthy partition.
	whole = last+1 == len(t.Partitions) && (t.Count == last+1 || t.Count == 0 && anyHealthy)
	if whole && len(d.Findings) < maxSkewed {
		d.checkLeaders(&own, note.New("diagnose.of-topic", t.Name))
	}
	return whole
}

func (d *topics) command(flags string) string {
	return "kafka-topics.sh" + d.server + " --describe " + flags
}

func (d *topics) checkReplicas() {
	var absent, partly []string
	for _, b := range d.all.brokers {
		switch {
		case b.missing == 0 || d.offline == nil && d.under == nil:
			continue
		case b.inSync == 0:
			absent = append(absent, strconv.Itoa(b.id))
		default:
			partly = append(partly, strconv.Itoa(b.id))
		}
		d.marked[b.id] = b
	}
	var suspects [2]note.Note
	if absent != nil {
		suspects[0] = note.New("diagnose.absent", list(absent), len(absent))
	}
	if partly != nil {
		suspects[1] = note.New("diagnose.partly", list(partly), len(partly))
	}
	if d.offline != nil {
		d.Findings = append(d.Findings, Finding{
			Kind: "offline", What: note.New("diagnose.offline", list(d.offline)), Why: note.New("diagnose.offline.why"),
			Unproven: note.New("diagnose.offline.unproven"), Next: d.command("--unavailable-partitions"),
			Lesson: acksLesson,
		})
	}
	if d.underMin != nil {
		d.Findings = append(d.Findings, Finding{
			Kind: "under-min-isr", What: note.New("diagnose.under-min", list(d.underMin)),
			Why: note.New("diagnose.under-min.why"), Unproven: note.New("diagnose.under-min.unproven"),
			Next: d.command("--under-min-isr-partitions"), Lesson: acksLesson,
		})
	}
	if d.under != nil {
		d.Findings = append(d.Findings, Finding{
			Kind: "under-replicated", What: note.New("diagnose.under", list(d.under)), Why: note.Chain(suspects[:]...),
			Unproven: note.New("diagnose.under.unproven"), Next: d.command("--under-replicated-partitions"),
			Lesson: copiesLesson,
		})
	}
}

func (d *topics) checkLeaders(t *tally, scope note.Note) {
	most, able := t.skewed()
	if most == nil {
		return
	}
	f := Finding{
		Kind: "skewed-leaders", What: note.Chain(scope, note.New("diagnose.skewed", most.id, most.leads, t.led, able)),
		Why: note.New("diagnose.skewed.assigned"), Unproven: note.New("diagnose.skewed.unproven"),
		Next: "kafka-topics.sh" + d.server + " --describe",
	}
	if t.displaced != nil {
		f.Why = note.New("diagnose.skewed.displaced", list(t.displaced))
		f.Next = "kafka-leader-election.sh" + d.server + " --election-type preferred --all-topic-partitions"
	} else if slices.ContainsFunc(t.brokers, func(b *broker) bool { return b.missing > 0 }) {
		f.Why = note.New("diagnose.skewed.missing")
	}
	d.marked[most.id], d.Findings = most, append(d.Findings, f)
}

func (d *topics) draw() {
	var bars []Bar
	for _, b := range d.all.brokers {
		bars = append(bars, Bar{
			Label: strconv.Itoa(b.id), Value: int64(b.leads), Known: true, Marked: d.marked[b.id] != nil,
			Detail: note.New("diagnose.broker", b.inSync, b.replicas),
		})
	}
	if bars != nil {
		d.Charts = []Chart{newChart(note.New("diagnose.by-broker"), bars)}
	}
}
