package observe

import (
	"fmt"
	"strconv"

	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/share"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// shareFacts are those that only a share group has.
func shareFacts() []fact {
	return []fact{
		{"acquired GROUP", ofShareGroup(func(o *Observer, g *share.Group) any {
			return o.sumOverSpans(g, func(span *share.Span, _ int64) int64 { return int64(span.Count(share.Acquired)) })
		})},
		{"archived GROUP", ofShareGroup(func(o *Observer, g *share.Group) any {
			return o.Audit.Ledger(g.ID).CountArchived()
		})},
		{"deliveries GROUP TOPIC PARTITION OFFSET", getDeliveries},
	}
}

func (o *Observer) findShareGroup(id string) (*share.Group, error) {
	if g := o.Cluster.Shares.Group(id); g != nil {
		return g, nil
	}
	return nil, fmt.Errorf("there is no share group '%s'", id)
}

func ofShareGroup(measure func(*Observer, *share.Group) any) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		g, err := o.findShareGroup(args[0])
		if err != nil {
			return nil, err
		}
		return measure(o, g), nil
	}
}

// ofAnyGroup is for a fact that both types of group have.
func ofAnyGroup(
	ofConsumers func(*Observer, *group.Group) any, ofShares func(*Observer, *share.Group) any,
) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		if g := o.Cluster.Shares.Group(args[0]); g != nil {
			return ofShares(o, g), nil
		}
		return ofGroup(ofConsumers)(o, args)
	}
}

func (o *Observer) sumOverSpans(g *share.Group, measure func(span *share.Span, highWatermark int64) int64) (sum int64) {
	ledger := o.Audit.Ledger(g.ID)
	for _, state := range g.Partitions() {
		p := o.Cluster.Replicas.Partition(state.TopicPartition)
		span := ledger.ShareSpan(p)
		sum += measure(&span, p.HighWatermark())
		o.work++
	}
	return sum
}

func getShareLag(o *Observer, g *share.Group) any     { return o.sumOverSpans(g, (*share.Span).Lag) }
func getShareMembers(_ *Observer, g *share.Group) any { return len(g.Members) }
func getShareState(_ *Observer, g *share.Group) any   { return g.State() }

func getShareIdle(_ *Observer, g *share.Group) any {
	return len(list.WithoutFunc(g.Members, func(m *share.Member) bool { return len(m.Assignment) > 0 }))
}

func getDeliveries(o *Observer, args []string) (any, error) {
	g, err := o.findShareGroup(args[0])
	if err != nil {
		return nil, err
	}
	p, err := o.FindPartition(args[1], args[2])
	if err != nil {
		return nil, err
	}
	offset, err := strconv.ParseInt(args[3], 10, 64)
	if err != nil || offset < 0 || offset >= p.LogEnd() {
		return nil, fmt.Errorf("%s has no offset '%s'", p.TopicPartition, args[3])
	}
	return o.Audit.Ledger(g.ID).ShareStatus(p, &share.Span{}, offset).Deliveries, nil
}

// shares adds nothing while there is no share group, and no group has a setting.
func (h *hasher) shares(m *share.Manager) {
	for _, id := range order.Keys(m.Configs()) {
		settings := m.Configs()[id]
		for _, name := range order.Keys(settings.Overrides) {
			h.line("group config", id, name, settings.Values[name])
		}
	}
	for _, g := range m.Groups() {
		h.line("share group", g.ID)
		for _, member := range g.Members {
			h.line("member", member.ID, member.Assignment)
		}
		for _, p := range g.Partitions() {
			span := p.Span()
			h.line("start", p.TopicPartition, span.Start)
			for _, r := range span.Records {
				h.line(r.State, r.DeliveryCount, r.Holder())
			}
		}
	}
}
