package panel

import (
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// MaxGroups is how many groups the picture shows side by side. The stylesheet has a colour for each.
const MaxGroups = 4

var groupColours = [MaxGroups]h.Class{"g0", "g1", "g2", "g3"}

// GroupTag is how a group looks wherever it is named.
type GroupTag struct {
	ID     string
	Colour h.Class
	// Noted is true of the group that the script points at.
	Noted bool
	// shares is true of a share group, whose name has a window before it in place of a commit's marker.
	shares bool
}

// Tag returns a group's tag.
func (c Context) Tag(g *cluster.TopicGroup) GroupTag {
	return GroupTag{g.ID, groupColours[g.Index%MaxGroups], g.ID == c.Focus.Group, g.Share != nil}
}

// Classes colours an element that belongs to the group.
func (t GroupTag) Classes() h.Parts { return h.Parts{t.Colour, h.If(t.Noted, h.Class("noted"))} }

// Name draws the group's name in its colour.
func (t GroupTag) Name() *h.Node {
	name := h.El("bdi", h.Text(text.Label(t.ID)))
	title := Title(text.Clip(t.ID, text.TooltipRunes))
	return h.El("span.group", t.Colour, h.If(t.shares, h.Class("sharing")), title, name)
}

// Lag draws a lag in an element with this tag.
func Lag(lang text.Lang, tag string, lag int64) *h.Node {
	return h.El(tag+".lag", h.If(lag > 0, h.Class("behind")), h.Text(lang.T("lag", text.Int(lag))))
}

// GroupLag gives no number before the first commit, since 0 would say that all has been read.
func GroupLag(lang text.Lang, g *cluster.TopicGroup) *h.Node {
	if !g.HasCommitted() {
		return h.El("span.lag", h.Text(NoOffsetIn(lang, g.Share != nil)))
	}
	if 0 < g.Lag && g.Lag <= g.HeldBack {
		return h.El("span.lag.excuse", Title(lang.T("excuse.held-back")), h.Text(lang.T("lag", text.Int(g.Lag))))
	}
	return Lag(lang, "span", g.Lag)
}

// NoOffsetIn says that a consumer group has no commit, or a share group no start.
func NoOffsetIn(lang text.Lang, isShare bool) string {
	if isShare {
		return lang.T("share.no-start")
	}
	return lang.T("uncommitted")
}
