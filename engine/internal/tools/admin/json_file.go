package admin

import (
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/jsontext"
	"kafka-playground/engine/internal/tools/tool"
)

// maxJSONBytes holds a plan that moves every partition of a full playground.
const maxJSONBytes = 2 << 20

// readJSON returns the value in a file. For a file that is not JSON it returns the tool's own
// error for that, after a note that says where the fault is.
func readJSON(c *tool.Call, path string, notJSON error) (jsontext.Value, error) {
	text, err := c.ReadText(path)
	if err != nil {
		return jsontext.Value{}, errUnreadable(path, err)
	}
	if len(text) > maxJSONBytes {
		return jsontext.Value{}, note.New("limit-json", maxJSONBytes>>20)
	}
	c.Charge(len(text))
	text, hasMark := strings.CutPrefix(text, "\ufeff")
	if hasMark {
		c.Note(note.New("json-byte-order-mark", path))
	}
	root, ok := jsontext.Parse(text)
	switch {
	case ok:
		return root, nil
	case strings.Contains(text, "\x00"):
		c.Note(note.New("json-not-utf8", path))
	default:
		read := len(text) - len(strings.TrimLeft(text, " \t\r\n")) + len(root.Text)
		c.Note(note.New("json-fault", path, 1+strings.Count(text[:read], "\n")))
	}
	return root, notJSON
}

// jsonDecoder takes values apart as Kafka's tools do. It keeps the first fault in err.
type jsonDecoder struct{ err error }

func (d *jsonDecoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *jsonDecoder) expect(ok bool, what string, v jsontext.Value) {
	if !ok && d.err == nil {
		d.err = errMapping("Expected " + what + ", received " + v.Text)
	}
}

func (d *jsonDecoder) optional(object jsontext.Value, name string) (v jsontext.Value, found bool) {
	d.expect(object.Fields != nil, "JSON object", object)
	v, found = object.Fields[name]
	return v, found
}

func (d *jsonDecoder) field(object jsontext.Value, name string) jsontext.Value {
	v, found := d.optional(object, name)
	if !found && d.err == nil {
		d.err = errMapping("No such field exists: `" + name + "`")
	}
	return v
}

func (d *jsonDecoder) items(v jsontext.Value) []jsontext.Value {
	d.expect(v.Items != nil, "JSON array", v)
	return v.Items
}

func (d *jsonDecoder) text(v jsontext.Value) string {
	text, ok := v.AsString()
	d.expect(ok, "`String` value", v)
	return text
}

func (d *jsonDecoder) integer(v jsontext.Value) int {
	n, err := strconv.ParseInt(v.Text, 10, 32)
	d.expect(err == nil, "`Integer` value", v)
	return int(n)
}

func (d *jsonDecoder) partition(object jsontext.Value) kafka.TopicPartition {
	return kafka.TopicPartition{
		Topic: d.text(d.field(object, "topic")), Partition: d.integer(d.field(object, "partition")),
	}
}

// repeated returns, once each, the items that occur more than once.
func repeated[T comparable](items []T) (repeats []T) {
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
		if counts[item] == 2 {
			repeats = append(repeats, item)
		}
	}
	return repeats
}
