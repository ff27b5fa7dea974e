package course

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kafka-playground/engine/script"
)

// ClosingTags finds the end of a <pre>, which may stand on its script's last line.
var ClosingTags = regexp.MustCompile(`(?i)</(code|pre)>[^\r\n]*`)

// EscapeHTML escapes no more than a <pre> needs, so that a script stays legible.
func EscapeHTML(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(text)
}

// Handout is a page without its solutions and wrong fixes. Its lines are those of the original page.
type Handout struct {
	Text string
	// Warnings say where a solution can still be read.
	Warnings []script.Mistake
	// Mistakes say why there is no Text.
	Mistakes []script.Mistake
}

const (
	inheritsSolution = "this script starts where the solution of the one that it follows ends, so the handout has " +
		"those commands in this script's setup, where students can read them. To keep them secret, hand it out later"
	fixOutsideScript = "this line stays in the handout, since it is in no script that becomes a widget"
)

var fixDirective = regexp.MustCompile(`^[\s>]*#:\s*(solution|wrong)\b`)

// MakeHandout takes the fixes out of a page's blocks. Every other byte stays.
func MakeHandout(page string, blocks []Block) (h Handout) {
	lines := slices.Collect(strings.Lines(page))
	for _, b := range blocks {
		plan, mistakes := script.PlanHandout(b.Script, Scripts(blocks))
		for _, m := range mistakes {
			h.Mistakes = append(h.Mistakes, script.Mistake{Line: b.Line + m.Line - 1, Message: m.Message})
		}
		own := lines[b.Line-1:]
		margin := b.margin(own)
		for _, number := range plan.Drop {
			own[number-1] = b.remainsOf(own[number-1], margin)
		}
		if len(plan.Inherited) > 0 {
			own[plan.Header-1] = b.withLinesBelow(own[plan.Header-1], margin, plan.Inherited)
			h.Warnings = append(h.Warnings, script.Mistake{Line: b.Line + plan.Header - 1, Message: inheritsSolution})
		}
	}
	if len(h.Mistakes) > 0 {
		return Handout{Mistakes: h.Mistakes}
	}
	for i, line := range lines {
		if fixDirective.MatchString(line) {
			h.Warnings = append(h.Warnings, script.Mistake{Line: i + 1, Message: fixOutsideScript})
		}
	}
	h.Text = strings.Join(lines, "")
	return h
}

// margin is what the page has before each line of the script, such as a list's indentation or a quote's mark.
func (b Block) margin(own []string) string {
	start := func(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t>"))] }
	for i, line := range strings.Split(b.Script, "\n") {
		// The first line may share its own with a list's bullet or a <pre>.
		if i > 0 && strings.TrimSpace(line) != "" {
			return strings.TrimSuffix(start(own[i]), start(line))
		}
	}
	return start(own[0])
}

// remainsOf returns what is left of a line that is dropped.
func (b Block) remainsOf(line, margin string) string {
	if at := ClosingTags.FindStringIndex(line); b.IsHTML && at != nil {
		return margin + line[at[0]:]
	}
	return ""
}

func (b Block) withLinesBelow(line, margin string, more []string) string {
	content, tags := strings.TrimRight(line, "\r\n"), ""
	end := line[len(content):]
	if b.IsHTML {
		tags = ClosingTags.FindString(content)
	}
	text := strings.TrimSuffix(content, tags)
	for _, l := range more {
		if b.IsHTML {
			l = EscapeHTML(l)
		}
		text += cmp.Or(end, "\n") + margin + l
	}
	return text + tags + end
}
