package vdom

import (
	"strconv"
	"strings"
)

// Changes is a Document that only writes down what is done to it. A call from WebAssembly into the browser costs far
// more than the change that it makes, so the browser gets a whole frame's changes in one text.
//
// The text is a run of words, each ended by a NUL. A change is a letter, a node's number, and two more words.
// site/js/view/patch.js reads it.
type Changes struct {
	text  []byte
	nodes int
}

// Number returns the handle of a node that the browser has already. Both sides count those in document order.
func (c *Changes) Number() any {
	c.nodes++
	return strconv.Itoa(c.nodes)
}

// Take returns the changes since it was last called.
func (c *Changes) Take() string {
	text := string(c.text)
	c.text = c.text[:0]
	return text
}

func (c *Changes) add(letter string, node any, first, second string) {
	for _, word := range [...]string{letter, node.(string), oneWord(first), oneWord(second)} {
		c.text = append(append(c.text, word...), 0)
	}
}

func oneWord(text string) string { return strings.ReplaceAll(text, "\x00", "\uFFFD") }

// CreateElement implements Document.
func (c *Changes) CreateElement(tag string) any {
	node := c.Number()
	c.add("e", node, tag, "")
	return node
}

// CreateText implements Document.
func (c *Changes) CreateText(text string) any {
	node := c.Number()
	c.add("t", node, text, "")
	return node
}

// SetText implements Document.
func (c *Changes) SetText(node any, text string) { c.add("d", node, text, "") }

// SetAttr implements Document.
func (c *Changes) SetAttr(node any, name, value string) { c.add("a", node, name, value) }

// RemoveAttr implements Document.
func (c *Changes) RemoveAttr(node any, name string) { c.add("x", node, name, "") }

// Insert implements Document.
func (c *Changes) Insert(parent, child, before any) {
	next, _ := before.(string) // nil puts it last
	c.add("i", parent, child.(string), next)
}

// Remove implements Document.
func (c *Changes) Remove(node any) { c.add("r", node, "", "") }
