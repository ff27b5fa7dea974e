package panel

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// shareWords has a word for each state, or for each reason of an archived record, and then what it means.
var shareWords = map[string][2]text.ID{
	string(engine.ShareAvailable):    {"share.available", "share.available.help"},
	string(engine.ShareAcknowledged): {"share.acknowledged", "share.acknowledged.help"},
	string(engine.ShareArchiving):    {"share.archiving", "share.archiving.help"},
	string(engine.ShareRejected):     {"share.rejected", "share.rejected.help"},
	string(engine.ShareExhausted):    {"share.exhausted", "share.exhausted.help"},
	string(engine.SharePassedOver):   {"share.passed-over", "share.passed-over.help"},
}

// ShareState draws a record's state in a share group, to stand under that record. It also returns a sentence for the
// record's tooltip. For what is no record of the group's, the node is empty and the sentence "".
func ShareState(c Context, g *cluster.TopicGroup, r engine.ShareRecord) (_ *h.Node, sentence string) {
	kind := string(r.State)
	if r.State == engine.ShareArchived {
		kind = string(r.Reason)
	}
	var face h.Parts
	switch words, ok := shareWords[kind]; {
	case r.State == engine.ShareAcquired:
		holder, left := BadgeOf(g, r.Holder), r.LockEnds-c.Cluster.Now()
		lock := Timer{Words: text.Countdown(left), Left: Percent(left, g.Share.Settings.LockDuration)}
		face = h.Parts{holder.Colour, holder.View(), h.Text(" "), lock.View("")}
		sentence = c.T("share.acquired.help", r.Holder, lock.Words)
	case !ok:
		return h.El("span.share-state"), ""
	case r.DeadLettered:
		face = h.Parts{h.El("span.clipped", h.Text(c.T("share.dead-letter")))}
		sentence = c.T(words[1]) + " · " + c.T("share.dead-letter.help")
	default:
		face, sentence = h.Parts{h.El("span.clipped", h.Text(c.T(words[0])))}, c.T(words[1])
	}
	count := text.Int(r.DeliveryCount)
	if r.DeliveryCount > 0 {
		sentence += " · " + c.T("share.deliveries", count, text.Int(g.Share.Settings.DeliveryLimit))
	}
	// One delivery goes without saying, unless the record has come back from it.
	if r.DeliveryCount > 1 || r.DeliveryCount == 1 && r.State == engine.ShareAvailable {
		face = append(face, h.El("b.deliveries", h.Text(" ×"+count)))
	}
	sentence = text.Label(g.ID) + ": " + sentence
	return h.El("span.share-state", h.Class(kind), Title(sentence), face), sentence
}

// ShareTag marks a group as a share group. It is nil for a consumer group.
func ShareTag(lang text.Lang, g *cluster.TopicGroup) *h.Node {
	if g.Share == nil {
		return nil
	}
	return h.El("small.share-tag", Title(lang.T("share.tag.help")), h.Text(" "+lang.T("share.tag")+" "))
}
