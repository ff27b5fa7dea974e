package ui

import (
	"strings"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// tilesShown is how many members of a group have a tile.
const tilesShown = 12

// viewGroupTiles is the groups part: who holds which partition.
func (m *Model) viewGroupTiles(topic engine.Topic, readers []reader) *h.Node {
	var groups h.Parts
	shown := m.picture.railed(readers)
	for _, r := range shown {
		groups = append(groups, h.El("li.crew", h.Key(r.ID), m.groupClass(r),
			h.El("div.byline", groupName(r), m.viewGroupState(r), m.viewGroupLag(topic.Name, r), m.viewGroupButtons(r)),
			m.viewMemberTiles(topic, r)))
	}
	content := h.El("ul", groups)
	if len(groups) == 0 {
		content = h.El("p.blank", h.Text(m.t("groups.none")))
	}
	return part("crews", m.partTitle("groups"), legend(m.t("groups.legend")), content, m.viewOtherGroups(readers))
}

// viewOtherGroups reaches the groups that do not fit, unless the lanes' pager does.
func (m *Model) viewOtherGroups(readers []reader) *h.Node {
	if len(readers) <= maxRails || m.shows(logPart) {
		return nil
	}
	return h.El("div.pager", dim(m.t("groups.shown", itoa(maxRails), itoa(len(readers)))), m.viewGroupChoice(readers))
}

func (m *Model) viewMemberTiles(topic engine.Topic, r reader) *h.Node {
	var tiles h.Parts
	for i, member := range r.Members {
		if i >= tilesShown && !isSilent(member) || len(tiles) == 2*tilesShown {
			continue
		}
		s := m.standingOf(topic.Name, r, member)
		// The messages begin with the member, whose name the tile has already.
		remark := strings.TrimSpace(m.describe(s, ""))
		tiles = append(tiles, h.El("li.tile", h.Key(member.Name), h.Class(s.class), h.El("b", h.Text(member.Name+" ")),
			partitionPills(s.owned), h.If(remark != "", h.El("span.remark", h.Text(remark))),
			h.If(isSilent(member) && m.shows(controlsPart), m.skipButton(s.left))))
	}
	if hidden := len(r.Members) - len(tiles); hidden > 0 {
		tiles = append(tiles, h.El("li.dim", h.Text(m.t("and-more", itoa(hidden)))))
	}
	var unowned []int
	for i := range topic.Partitions {
		if r.place(i).Owner == "" {
			unowned = append(unowned, i)
		}
	}
	if len(unowned) > 0 {
		tiles = append(tiles, h.El("li.tile.vacant", h.Key(""), h.El("span.remark", h.Text(m.t("members.none")+" ")), partitionPills(unowned)))
	}
	return h.El("ul.tiles", tiles)
}

// partitionPills writes ranges in place of more partitions than a page of lanes has.
func partitionPills(partitions []int) (pills h.Parts) {
	if len(partitions) > lanesPerPage {
		return h.Parts{h.El("span.pill", h.Text(partitionList(partitions)+" "))}
	}
	for _, p := range partitions {
		pills = append(pills, h.El("span.pill", h.Key(itoa(p)), h.Text(laneName(p)+" ")))
	}
	return pills
}
