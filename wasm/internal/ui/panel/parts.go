package panel

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Dim is text of less weight.
func Dim(s string) *h.Node { return h.El("span.dim", h.Text(s)) }

// Spoken is text for screen readers alone.
func Spoken(s string) *h.Node { return h.El("span.spoken", h.Text(s)) }

// Blank stands in for a panel's content while there is none.
func Blank(s string) *h.Node { return h.El("p.blank", h.Text(s)) }

// Legend explains a panel, beside its title.
func Legend(s string) *h.Node { return h.El("p.legend", h.Text(s)) }

// PartTitle is the title of one of a widget's parts.
func PartTitle(s string) *h.Node { return h.El("b.part-title", h.Text(s)) }

// Part is a section of a widget, under its title and legend.
func Part(class, title, legend string, content ...h.Part) *h.Node {
	head := h.El("div.head", PartTitle(title), Legend(legend))
	return h.El("div.part", h.Class(class), h.Key(class), head, h.Parts(content))
}

// HiddenItems is the list item that counts those left out, or nil if there are none.
func HiddenItems(lang text.Lang, count int) *h.Node {
	if count <= 0 {
		return nil
	}
	return h.El("li.dim", h.Text(lang.T("and-more", text.Int(count))))
}

// Note draws one of the engine's notes, with the reader's text in it clipped.
func Note(lang text.Lang, selector string, n engine.Note) *h.Node {
	return h.El(selector, h.Text(NoteText(lang, n)))
}

// NoteText is the words of a Note.
func NoteText(lang text.Lang, n engine.Note) string {
	args := make([]string, len(n.Args))
	for i, arg := range n.Args {
		args[i] = text.Clip(arg, text.TooltipRunes)
	}
	return engine.Note{ID: n.ID, Args: args}.Text(string(lang))
}

// StatusLine goes under the picture. It has a few words in bold, and then what they mean.
func StatusLine(key string, class h.Class, head, meaning string, tail ...h.Part) *h.Node {
	return h.El("li", h.Key(key), class,
		h.El("p", h.El("b", h.Text(head+" ")), h.Text(meaning+" ")), h.Parts(tail))
}

// ListPartitions names some partitions, or counts them if that would take too long.
func ListPartitions(lang text.Lang, partitions []int) string {
	if names := text.Partitions(partitions); !strings.HasSuffix(names, "…") {
		return names
	}
	return lang.Count("partitions", len(partitions))
}

// LinkToLessons leads to the lessons in the reader's language.
func LinkToLessons(lang text.Lang, label text.ID) *h.Node {
	return h.El("a.elsewhere", h.Set("href", "lessons/"+string(lang)+"/index.html"), h.Text(lang.T(label)))
}

// LinkToScenarios leads to the shelf of scenarios in the reader's language.
func LinkToScenarios(lang text.Lang) *h.Node {
	return h.El("a.elsewhere", h.Set("href", "scenarios/"+string(lang)+"/index.html"), h.Text(lang.T("steps.scenarios")))
}

// Command draws a command line so that it never wraps between a flag and its value.
func Command(line string) (parts h.Parts) {
	for {
		before, after, found := strings.Cut(line, " --")
		if !found {
			return append(parts, h.Text(line))
		}
		end := wordEnd(after)
		if value, ok := strings.CutPrefix(after[end:], " "); ok && !strings.HasPrefix(value, "--") {
			end += 1 + wordEnd(value)
		}
		parts = append(parts, h.Text(before+" "), h.El("span.flag", h.Text("--"+after[:end])))
		line = after[end:]
	}
}

func wordEnd(s string) int { return strings.IndexAny(s+" ", " \n") }
