package journal

import "kafka-playground/engine"

// guideTerminal is a name that no real terminal has.
const guideTerminal = "guide"

// Bookmark is an input that keeps a text in the history, such as the reader's answer to a
// question, so that links and Undo cover it.
//
// It is a hangup of a terminal that is not open. The engine opens that terminal before it
// closes it, and the terminal's shell takes a process number. That must stay: stored
// histories have commands such as `kill -9 1007`, whose numbers count every bookmark before them.
func Bookmark(text string) engine.Input {
	return engine.Input{Terminal: guideTerminal, Kind: engine.Hangup, Text: text}
}

// IsBookmark reports whether Bookmark made an input.
func IsBookmark(in engine.Input) bool { return in == Bookmark(in.Text) }
