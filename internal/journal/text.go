package journal

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine"
)

const (
	heading = "kafka-playground "
	// Version 2 adds the lines "rules" and "help", and the kind "upgrade" to version 1.
	newestVersion = 2
)

// Why a text cannot be read.
var (
	ErrDamaged = errors.New("damaged")
	ErrNewer   = errors.New("from a newer version")
)

// These names are stored in links, so they never change.
var (
	// KindNames also stand in a script's "#: history".
	KindNames = []string{
		engine.Line: "line", engine.Script: "script", engine.Interrupt: "interrupt", engine.EndOfFile: "eof",
		engine.Hangup: "hangup", engine.OverLimit: "over-limit", engine.Stuck: "stuck", engine.Upgrade: "upgrade",
	}
	markNames = []string{Unmarked: "input", Action: "action", Step: "step"}
	flagNames = []string{"false", "true"}
)

// Text returns the history in its stored form. A history that has never left rules 1, and has no
// help, is written as version 1, so that release 1 can still open it.
func (h *History) Text() string {
	text := []byte(heading + "1\n")
	if h.Rules > 1 || len(h.Help) > 0 || slices.ContainsFunc(h.Entries, isUpgrade) {
		text = fmt.Appendf(nil, "%s%d\nrules %d\n", heading, newestVersion, max(h.Rules, 1))
	}
	text = fmt.Appendf(text, "seed %d\nscript %q\n", h.Seed, h.Script)
	text = fmt.Appendf(text, "start %d %d\n", h.Start.Inputs, h.Start.At)
	text = fmt.Appendf(text, "now %d %d\nend %d\n", h.Now.Inputs, h.Now.At, h.End)
	for _, help := range h.Help {
		text = fmt.Appendf(text, "help %d %t\n", help.Hints, help.SawSolution)
	}
	for _, e := range h.Entries {
		text = fmt.Appendf(text, "%s %d %s %q %q\n", markNames[e.Mark], e.At, KindNames[e.Kind], e.Terminal, e.Text)
	}
	return string(text) + checkLine(string(text))
}

func isUpgrade(e Entry) bool { return e.Kind == engine.Upgrade }

// checkLine lets Parse find damage to a link, since raw deflate has no checksum.
func checkLine(text string) string { return fmt.Sprintf("check %016x\n", xxhash.Sum64String(text)) }

// ScriptID is a short hash that tells scripts apart, even those with no name.
func ScriptID(script string) string {
	return fmt.Sprintf("%08x", uint32(xxhash.Sum64String(strings.TrimSpace(script))))
}

// Parse reads what Text wrote, in this release or any earlier one. Its error is ErrNewer
// for a version or a rules level that this release does not know, and otherwise ErrDamaged.
func Parse(text string) (History, error) {
	// The version comes before the checksum, because a later version may check itself differently.
	r := &reader{rest: text}
	version := r.expect(heading).number()
	if r.err == nil && version > newestVersion {
		return History{}, ErrNewer
	}
	body := text[:max(0, len(text)-len(checkLine("")))]
	if version == 0 || text[len(body):] != checkLine(body) {
		return History{}, ErrDamaged
	}

	r = &reader{rest: body}
	r.expect(fmt.Sprintf("%s%d\n", heading, version))
	h := History{Rules: 1}
	if version >= 2 {
		h.Rules = r.level(r.expect("rules ").word())
	}
	h.Seed = r.expect("seed ").number()
	h.Script = r.expect("script ").quoted()
	h.Start = r.expect("start ").moment()
	h.Now = r.expect("now ").moment()
	h.End = r.expect("end ").time()
	for version >= 2 && strings.HasPrefix(r.rest, "help ") {
		h.Help = append(h.Help, r.expect("help ").help())
	}
	for last := time.Duration(0); r.rest != "" && r.err == nil; {
		e := r.entry(version)
		r.require(last <= e.At && e.At <= h.End)
		h.Entries, last = append(h.Entries, e), e.At
	}
	r.require(h.passesThrough(h.Start) && h.passesThrough(h.Now))
	r.require(h.Start.Inputs <= h.Now.Inputs && h.Start.At <= h.Now.At)
	if r.err != nil {
		return History{}, r.err
	}
	return h, nil
}

// passesThrough reports whether a replay of the history comes to a moment.
func (h *History) passesThrough(m Moment) bool {
	return m.Inputs <= len(h.Entries) && m.At <= h.End &&
		(m.Inputs == 0 || h.Entries[m.Inputs-1].At <= m.At) &&
		(m.Inputs == len(h.Entries) || m.At <= h.Entries[m.Inputs].At)
}

// reader takes fields, each with the space or line end after it. It keeps the first error,
// so that its caller need only check at the end.
type reader struct {
	rest string
	err  error
}

func (r *reader) require(ok bool) {
	if !ok && r.err == nil {
		r.err = ErrDamaged
	}
}

func (r *reader) entry(version uint64) (e Entry) {
	e.Mark, e.At, e.Kind = Mark(r.oneOf(markNames)), r.time(), engine.InputKind(r.oneOf(KindNames))
	e.Terminal, e.Text = r.quoted(), r.quoted()
	if isUpgrade(e) {
		r.require(version >= 2 && e.Mark == Unmarked && e.Terminal == "")
		r.level(e.Text)
	}
	return e
}

func (r *reader) help() Help {
	hints := r.number()
	r.require(hints <= math.MaxUint16) // no script has more, and their sum cannot overflow
	return Help{Hints: int(hints), SawSolution: r.oneOf(flagNames) == 1}
}

// level checks a word as a rules level.
func (r *reader) level(word string) int {
	level, err := strconv.Atoi(word)
	r.require(err == nil && level >= 1)
	if r.err == nil && level > engine.NewestRules {
		r.err = ErrNewer
	}
	return level
}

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
	// No text has more inputs than bytes. The bound keeps the count from overflowing.
	most := uint64(len(r.rest))
	r.require(inputs <= most)
	return Moment{int(min(inputs, most)), r.time()}
}

func (r *reader) quoted() string {
	literal, _ := strconv.QuotedPrefix(r.rest) // If there is none, Unquote fails too.
	text, err := strconv.Unquote(literal)
	r.rest = r.rest[len(literal):]
	r.require(err == nil && r.word() == "")
	return text
}
