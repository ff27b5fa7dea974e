package journal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine"
)

const (
	heading = "kafka-playground "
	version = 1
)

// Why a text cannot be read.
var (
	ErrDamaged = errors.New("damaged")
	ErrNewer   = errors.New("from a newer version")
)

// These names are stored in links, so they never change.
var (
	kindNames = []string{
		engine.Line: "line", engine.Script: "script", engine.Interrupt: "interrupt", engine.EndOfFile: "eof",
		engine.Hangup: "hangup", engine.OverLimit: "over-limit", engine.Stuck: "stuck",
	}
	markNames = []string{Unmarked: "input", Action: "action", Step: "step"}
)

// Text returns the work in its stored form.
func (h *History) Text() string {
	text := fmt.Appendf(nil, "%s%d\nseed %d\nscript %q\n", heading, version, h.Seed, h.Script)
	text = fmt.Appendf(text, "start %d %d\nnow %d %d\nend %d\n", h.Start.Inputs, h.Start.At, h.Now.Inputs, h.Now.At, h.End)
	for _, e := range h.Entries {
		text = fmt.Appendf(text, "%s %d %s %q %q\n", markNames[e.Mark], e.At, kindNames[e.Kind], e.Terminal, e.Text)
	}
	return string(text) + checkLine(string(text))
}

// checkLine finds the damage that deflate, which has no checksum, lets through.
func checkLine(text string) string { return fmt.Sprintf("check %016x\n", xxhash.Sum64String(text)) }

// Parse reads what Text wrote, in this release or any earlier one.
func Parse(text string) (History, error) {
	r := &reader{rest: text}
	if r.expect(heading); r.number() > version && !r.failed {
		return History{}, ErrNewer
	}
	body := text[:max(0, len(text)-len(checkLine("")))]
	if text[len(body):] != checkLine(body) {
		return History{}, ErrDamaged
	}
	var h History
	r = &reader{rest: body}
	h.Seed = r.expect(heading + "1\nseed ").number()
	h.Script = r.expect("script ").quoted()
	h.Start = r.expect("start ").moment()
	h.Now = r.expect("now ").moment()
	h.End = r.expect("end ").time()
	for last := time.Duration(0); r.rest != "" && !r.failed; {
		var e Entry
		e.Mark, e.At, e.Kind = Mark(r.oneOf(markNames)), r.time(), engine.InputKind(r.oneOf(kindNames))
		e.Terminal, e.Text = r.quoted(), r.quoted()
		r.require(last <= e.At && e.At <= h.End)
		h.Entries, last = append(h.Entries, e), e.At
	}
	if r.failed || !h.holds(h.Start) || !h.holds(h.Now) || h.Now.Inputs < h.Start.Inputs || h.Now.At < h.Start.At {
		return History{}, ErrDamaged
	}
	return h, nil
}

// holds reports whether the history passes through a moment.
func (h *History) holds(m Moment) bool {
	return m.Inputs <= len(h.Entries) && m.At <= h.End &&
		(m.Inputs == 0 || h.Entries[m.Inputs-1].At <= m.At) &&
		(m.Inputs == len(h.Entries) || m.At <= h.Entries[m.Inputs].At)
}

// reader takes fields, each with the space or line end after it.
type reader struct {
	rest   string
	failed bool
}

func (r *reader) require(ok bool) { r.failed = r.failed || !ok }

func (r *reader) expect(prefix string) *reader {
	rest, ok := strings.CutPrefix(r.rest, prefix)
	r.rest = rest
	r.require(ok)
	return r
}

func (r *reader) word() string {
	end := strings.IndexAny(r.rest, " \n")
	r.require(end >= 0)
	word := r.rest[:max(end, 0)]
	r.rest = r.rest[end+1:]
	return word
}

func (r *reader) oneOf(names []string) int {
	i := slices.Index(names, r.word())
	r.require(i >= 0)
	return i
}

func (r *reader) number() uint64 {
	n, err := strconv.ParseUint(r.word(), 10, 64)
	r.require(err == nil)
	return n
}

func (r *reader) time() time.Duration {
	n := r.number()
	r.require(n <= uint64(Horizon))
	return time.Duration(n)
}

func (r *reader) moment() Moment {
	inputs := r.number()
	r.require(inputs <= uint64(len(r.rest)))
	return Moment{int(inputs), r.time()}
}

func (r *reader) quoted() string {
	literal, _ := strconv.QuotedPrefix(r.rest) // if there is none, Unquote fails too
	text, err := strconv.Unquote(literal)
	r.rest = r.rest[len(literal):]
	r.require(err == nil && r.word() == "")
	return text
}
