package main

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"html/template"
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
	"kafka-playground/wasm/render"
)

// lesson is a page of the course, in one language.
type lesson struct {
	// Name is the file's name without ".md".
	Name, Title string
	Body        template.HTML
	// Exercises holds the name= of each script that has goals.
	Exercises []string
}

// renderLesson turns Markdown into HTML, with each #!kafka block as a prerendered widget that links to stylesheet.
func renderLesson(name string, source []byte, lang, stylesheet string) (lesson, error) {
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithHeadingAttribute()))
	document := markdown.Parser().Parse(text.NewReader(source))
	l := lesson{Name: name}
	title, ok := document.FirstChild().(*ast.Heading)
	if !ok {
		return l, errors.New(`a lesson starts with its title, as "# Title"`)
	}
	l.Title = string(title.Lines().Value(source))

	named := scriptsIn(source)
	var body bytes.Buffer
	for n, node := 0, document.FirstChild(); node != nil; n, node = n+1, node.NextSibling() {
		id := fmt.Sprintf("part-%d", n) // The id is the same in every language.
		if _, isCode := node.(*ast.FencedCodeBlock); isCode && course.IsScript(string(node.Lines().Value(source))) {
			widget, err := l.widget(string(node.Lines().Value(source)), named, lang, stylesheet)
			if err != nil {
				line := 1 + bytes.Count(source[:node.Lines().At(0).Start], []byte("\n"))
				return l, fmt.Errorf("the script on line %d: %w", line, err)
			}
			fmt.Fprintf(&body, `<kafka-playground id="%s" lang="%s"%s</kafka-playground>`+"\n", id, lang, widget)
			continue
		}
		if _, has := node.AttributeString("id"); !has { // A heading may name its own, as in "### Lag {#lag}".
			node.SetAttributeString("id", id)
		}
		linkToPages(node)
		if err := markdown.Renderer().Render(&body, source, node); err != nil {
			return l, err
		}
	}
	l.Body = template.HTML(body.String())
	return l, nil
}

func scriptsIn(markdown []byte) (scripts []string) {
	for _, block := range course.Blocks(string(markdown), false) {
		scripts = append(scripts, block.Script)
	}
	return scripts
}

// widget returns the rest of an element's opening tag, and its contents.
func (l *lesson) widget(text string, named []string, lang, stylesheet string) (string, error) {
	picture, err := render.Widget(text, named, lang)
	if err != nil {
		return "", err
	}
	attribute := ""
	if parsed, _ := script.Parse(text); parsed.Exercise != nil { // render.Widget has reported any error.
		if parsed.Name == "" {
			return "", errors.New("an exercise needs a name=, under which progress is kept")
		}
		l.Exercises = append(l.Exercises, parsed.Name)
		attribute = ` data-exercise="` + html.EscapeString(parsed.Name) + `"`
	}
	return fmt.Sprintf(`%s><template shadowrootmode="open"><link rel="stylesheet" href="%s">%s</template><pre>%s</pre>`,
		attribute, stylesheet, picture, html.EscapeString(text)), nil
}

var pageLink = regexp.MustCompile(`^([^/#]+)\.md(#.*)?$`)

// linkToPages makes a link to another lesson's Markdown lead to its page.
func linkToPages(node ast.Node) {
	if link, ok := node.(*ast.Link); ok {
		link.Destination = pageLink.ReplaceAll(link.Destination, []byte("$1.html$2"))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		linkToPages(child)
	}
}
