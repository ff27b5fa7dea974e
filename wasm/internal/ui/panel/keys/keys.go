// Package keys is the key explorer. It shows where the traffic of the reader's keys would go, before and after
// growth, in each client library. It sends nothing, and the keys are in no link and no saved work.
package keys

import (
	"cmp"
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel/keys/traffic"
	"kafka-playground/wasm/internal/ui/text"
)

// The actions.
const (
	// Explore follows the typing in any of the fields, and the choice in any picker.
	Explore action.Action = "explore"
	// PlotClient takes the index of a client in Arg.
	PlotClient action.Action = "explore-client"
	// OpenFile takes a file's "name" and its "text". Without a text, Arg says whether it is "large" or "unreadable".
	// A long paste comes as a file with no name.
	OpenFile action.Action = "explore-file"
	// CloseFile goes back to the typed keys.
	CloseFile action.Action = "explore-typed"
	// TakeHint reads the text in the format that was suggested.
	TakeHint action.Action = "explore-hint"
	// OmitLine leaves out the line whose number is in Arg.
	OmitLine action.Action = "explore-omit"
	// Save downloads the table.
	Save action.Action = "explore-save"
)

// State is the explorer's input and its result. The result is worked out when the input changes, not for
// each frame.
type State struct {
	// Client is the index of the client that is plotted.
	Client int
	// typed stays as it is while a file is open.
	typed, file source
	hasFile     bool
	// before and after are the text of the fields.
	before, after string
	// edited keeps the reader's keys from being replaced by the topic's.
	edited bool
	// resets is the fields' key. A field that was typed in keeps its text, so a Reset needs new ones.
	resets int

	reading reading
	result  result
}

// source is a text, and how the reader wants it read.
type source struct {
	name, text string
	format     traffic.Format
	// problem says why a file has no text.
	problem text.Phrase
}

// reading is all that depends on the source alone.
type reading struct {
	traffic.Traffic
	problem text.Phrase
	hashes  []engine.KeyHashes
	// firstRow names the columns, or else shows what is in them.
	firstRow []string
	// hint is another format that the text seems to have, or the zero Format. hintRow is its firstRow.
	hint    traffic.Format
	hintRow []string
}

// AfterReset returns the State that follows a Reset.
func (s *State) AfterReset() State { return State{resets: s.resets + 1} }

func (s *State) source() *source {
	if s.hasFile {
		return &s.file
	}
	return &s.typed
}

// Explore takes the reader's keys, format and partition counts.
func (s *State) Explore(msg action.Message) {
	s.edited, s.before, s.after = true, msg.Fields["before"], msg.Fields["after"]
	in := s.source()
	was := *in
	if !s.hasFile && in.text != msg.Fields["keys"] {
		in.text, in.format.Omit = msg.Fields["keys"], 0
	}
	switch layout := traffic.Layout(msg.Fields["layout"]); {
	case layout != in.format.Layout:
		in.format = traffic.Likely(in.text, layout)
		if layout.IsTable() { // only the reader may say that a column counts
			in.format.CountColumn = 0
		}
	case layout.IsTable():
		in.format.KeyColumn, _ = strconv.Atoi(msg.Fields["key-column"])
		in.format.CountColumn, _ = strconv.Atoi(msg.Fields["count-column"])
		fallthrough
	default:
		in.format.Header = msg.Fields["header"] != ""
	}
	if in.text != was.text || in.format != was.format || s.reading.hashes == nil {
		s.read()
	} else {
		s.place()
	}
}

// PlotClient chooses the client.
func (s *State) PlotClient(msg action.Message) {
	s.Client = msg.Number()
	s.place()
}

// OpenFile puts a file in the place of the typed keys.
func (s *State) OpenFile(msg action.Message) {
	s.edited, s.hasFile, s.file = true, true, source{name: msg.Fields["name"], text: msg.Fields["text"]}
	switch msg.Arg {
	case "large":
		s.file.problem = traffic.TooLarge()
	case "unreadable":
		s.file.problem = text.Say("keys.unreadable")
	}
	s.read()
}

// CloseFile brings the typed keys back.
func (s *State) CloseFile(effects *effect.Queue) {
	s.hasFile, s.file = false, source{}
	s.read()
	effects.Focus("keys")
}

// TakeHint is how the reader says that the suggested format is right.
func (s *State) TakeHint(effects *effect.Queue) {
	s.edited, s.source().format = true, s.reading.hint
	s.read()
	effects.Focus("layout")
}

// OmitLine leaves out a total. Line 0 brings it back.
func (s *State) OmitLine(msg action.Message) {
	s.source().format.Omit = msg.Number()
	s.read()
}

// Suggest offers a topic's own keys and a doubling of its partitions, until the reader types their own.
func (s *State) Suggest(c *cluster.Cluster, topic engine.Topic) {
	if s.edited {
		return
	}
	keys := ""
	for _, key := range c.RecentKeys(topic) {
		line := string(key)
		isText := text.Clip(line, text.TooltipRunes) == line && !strings.ContainsAny(line, "\r\n\x00\uFFFD")
		if isText && strings.TrimSpace(line) != "" {
			keys += line + "\n"
		}
	}
	keys = cmp.Or(keys, "order-1\norder-2\norder-3\norder-4\norder-5\n")
	partitions := cmp.Or(len(topic.Partitions), 3)
	if before := text.Int(partitions); keys != s.typed.text || before != s.before {
		s.typed.text, s.before, s.after = keys, before, text.Int(min(2*partitions, engine.MaxPartitions))
		s.read()
	}
}

func (s *State) read() {
	in, r := s.source(), &s.reading
	*r = reading{problem: in.problem}
	if r.problem.ID == "" {
		r.Traffic, r.problem = traffic.Read(in.text, in.format)
	}
	if s.hasFile && r.problem.ID == traffic.NoKeys {
		r.problem = text.Say("keys.empty-file")
	}
	r.hashes, r.firstRow = engine.HashKeys(r.Keys), traffic.FirstRow(in.text, in.format.Layout)
	switch f := in.format; {
	case !s.edited: // a topic's own keys are what they are
		r.Doubts = nil
	case f.Layout == traffic.KeyAlone && r.problem.ID == "":
		r.hint = traffic.Suggest(in.text)
	case f.Layout.IsTable() && f.CountColumn == 0 && r.problem.ID == "" && !r.isWeighted():
		f.CountColumn = traffic.Likely(in.text, f.Layout).CountColumn
		if f.CountColumn > 0 && f.CountColumn != f.KeyColumn {
			r.hint = f
		}
	}
	r.hintRow = traffic.FirstRow(in.text, r.hint.Layout)
	s.place()
}

// isWeighted is false while each key has one record, so that keys and traffic are the same thing.
func (r *reading) isWeighted() bool { return r.Counts[0] != 1 || r.Records != int64(len(r.Keys)) }
