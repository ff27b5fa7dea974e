package ui

import (
	"strings"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// setupFailure says which command above "#: start" has failed, or is nil. It stays, since all that follows is wrong.
func (f *frame) setupFailure() *h.Node {
	const linesShown = 3 // a tool may go on with its whole usage
	failure := f.m.session.SetupWatch.Failure
	if failure == nil {
		return nil
	}
	line := failure.Line
	if !f.m.awayFromHome() { // As in the check, the header stands for the scripts that a chain follows.
		line = max(line-f.m.inheritedLines, 1)
	}
	why := strings.FieldsFunc(failure.Message, func(r rune) bool { return r == '\n' })
	return h.El("div.notice.setup-failure", h.Key("setup"), panel.Role("alert"),
		h.El("b", h.Text(f.T("setup.failed", text.Int(line)))),
		h.El("code", h.Text(text.Clip(failure.Command, text.TooltipRunes))),
		h.El("span", h.Set("lang", "en"), h.Text(strings.Join(why[:min(len(why), linesShown)], "\n"))))
}

// onlySetupHasFailed is true while the last command can only be the setup's, whose failure is in view already.
func (f *frame) onlySetupHasFailed() bool {
	s := f.m.session
	return s.SetupWatch.Failure != nil && s.LastAction(s.Moment()) < 0
}
