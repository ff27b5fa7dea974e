package journal

import "kafka-playground/engine"

// guideTerminal is never open, so closing it changes nothing.
const guideTerminal = "guide"

// Bookmark is an input that only keeps a text in the history, such as the reader's
// answer to a question. So links and Undo cover it, in version 1 of the stored text.
func Bookmark(text string) engine.Input {
	return engine.Input{Terminal: guideTerminal, Kind: engine.Hangup, Text: text}
}

// IsBookmark reports whether Bookmark made an input.
func IsBookmark(in engine.Input) bool { return in == Bookmark(in.Text) }
