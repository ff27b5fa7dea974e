package groups

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// memberStatus is what a member owns of a topic, and what is wrong with it.
type memberStatus struct {
	owned []int
	// remark is "" for a member that is simply at work.
	remark text.ID
	class  h.Class
	// left is the time until the coordinator drops the member, if it stays silent.
	left time.Duration
}

func statusOf(p Props, g *cluster.TopicGroup, member engine.Member) memberStatus {
	const ailing = "member ailing"
	s, ownsAny := memberStatus{class: "member", left: member.SessionEnds - p.Cluster.Now()}, false
	for i := range g.Places {
		place := &g.Places[i]
		if member.ID == "" || place.Owner != member.ID {
			continue
		}
		ownsAny = true
		if place.Topic == g.Topic {
			s.owned = append(s.owned, place.Partition)
		}
	}
	switch {
	case member.ID == "" && member.Frozen:
		s.remark, s.class = "member.frozen-out", ailing
	case member.ID == "":
		s.remark, s.class = "member.out", ailing
	case member.PID == 0:
		s.remark, s.class = "member.dead", ailing
	case member.Frozen:
		s.remark, s.class = "member.frozen", ailing
	case len(s.owned) > 0:
	case ownsAny:
		s.remark = "member.elsewhere"
	case g.State == "Stable":
		s.remark, s.class = "member.idle", "member idle"
	default:
		s.remark = "member.waiting"
	}
	return s
}

// describe puts the remark, if any, after a member's name.
func (s memberStatus) describe(lang text.Lang, name string) string {
	if s.remark == "" {
		return name
	}
	return lang.T(s.remark, name, text.Countdown(s.left))
}

// viewMember draws a member as words, such as "c1 P0–2 frozen, dropped in 0:40".
func viewMember(p Props, g *cluster.TopicGroup, member engine.Member) *h.Node {
	s, name := statusOf(p, g, member), member.Name
	if len(s.owned) > 0 {
		name += " " + text.Partitions(s.owned)
	}
	return h.El("span", s.class, h.Text(s.describe(p.Lang, name)))
}
