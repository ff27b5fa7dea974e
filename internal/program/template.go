package program

import (
	"embed"
	"strings"
)

// A template is a program's lines, with this added:
//
//	{{name}}        a value
//	% if name       lines for when the value is not "", up to "% else" or "% end"
//	% if not name   the opposite
//	% each name     lines for each {{key}} and {{value}} of a list, up to "% end"
//	… @poll         the line's Step
//
// text/template would add far more to the wasm than all the templates do.
//
//go:embed templates
var templates embed.FS

func readTemplate(name string) []string {
	data, err := templates.ReadFile("templates/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	return strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
}

func (d *draft) fill(template []string) (lines []Line) {
	for len(template) > 0 {
		directive, isBlock := strings.CutPrefix(template[0], "% ")
		if !isBlock {
			lines, template = append(lines, d.fillLine(template[0])), template[1:]
			continue
		}
		body, otherwise, rest := cutBlock(template[1:])
		template = rest
		words := strings.Fields(directive)
		name := words[len(words)-1]
		switch {
		case words[0] == "each":
			for _, item := range d.lists[name] {
				d.values["key"], d.values["value"] = item.key, item.value
				lines = append(lines, d.fill(body)...)
			}
		case (d.value(name) == "") == (words[1] == "not"):
			lines = append(lines, d.fill(body)...)
		default:
			lines = append(lines, d.fill(otherwise)...)
		}
	}
	return lines
}

// cutBlock splits the lines after a block's first at its "% else" and its "% end".
func cutBlock(lines []string) (body, otherwise, rest []string) {
	depth, middle := 0, -1
	for i, line := range lines {
		switch {
		case line == "% end" && depth == 0 && middle < 0:
			return lines[:i], nil, lines[i+1:]
		case line == "% end" && depth == 0:
			return lines[:middle], lines[middle+1 : i], lines[i+1:]
		case line == "% end":
			depth--
		case line == "% else" && depth == 0:
			middle = i
		case line != "% else" && strings.HasPrefix(line, "% "):
			depth++
		}
	}
	panic("a template has a block with no end")
}

// fillLine never looks inside a value, so the reader's text cannot act as part of a template.
func (d *draft) fillLine(line string) Line {
	rest, step, _ := strings.Cut(line, "  @")
	var code strings.Builder
	for {
		before, after, found := strings.Cut(rest, "}}")
		if !found {
			return Line{code.String() + rest, Step(step)}
		}
		start := strings.LastIndex(before, "{{") // a brace of the code may come just before
		code.WriteString(before[:start] + d.value(before[start+len("{{"):]))
		rest = after
	}
}

func (d *draft) value(name string) string {
	value, ok := d.values[name]
	if !ok {
		panic("a template of " + d.Name + " uses the unknown value " + name)
	}
	return value
}
