//go:build js

package main

import "kafka-playground/wasm/internal/ui"

// perform carries out an effect, either in the view or by calling the Host. It is prompted if a message caused it,
// rather than the passing of time.
func (w *widget) perform(effect ui.Effect, prompted bool) {
	switch e := effect.(type) {
	case ui.SetField:
		w.root.SetField(e.Name, e.Text)
	case ui.SetBeforeCaret:
		w.root.SetBeforeCaret(e.Name, e.Text)
	case ui.Focus:
		// Time alone must not take the focus from elsewhere on the page, nor scroll the page.
		if prompted || w.root.HasFocus() {
			w.root.Focus(e.Name, prompted)
		}
	case ui.HidePopover:
		w.root.HidePopover(e.ID)
	case ui.ScrollToPrompt:
		w.root.ResetScroll(".screen") // The terminal is laid out from the bottom up, so its origin is the prompt.
	case ui.PageRequest: // These wait for sendRequests.
	case ui.Download:
		w.host.Call("download", e.Name, e.Text)
	case ui.CopyField:
		w.host.Call("copyField", e.Name)
	case ui.CopyText:
		w.host.Call("copyText", e.Text)
	case ui.FetchTemplates:
		w.host.Call("fetchTemplates")
	case ui.Failed:
		w.host.Call("fault", e.Reason)
	case ui.Event:
		w.host.Call("emit", e.Name, e.Detail)
	case ui.Resolve:
		w.host.Call("resolve", e.Call, runResult(e))
	case ui.Reject:
		w.host.Call("reject", e.Call, e.Reason)
	}
}

// sendRequests passes the page's requests on. It must be the last part of a step: the page may answer with a message
// at once, and what was left of this step would then undo the effects of that message.
func (w *widget) sendRequests(effects []ui.Effect) {
	for _, effect := range effects {
		if request, ok := effect.(ui.PageRequest); ok {
			w.host.Call("request", string(request.Name), request.Arg)
		}
	}
}

// runResult is the result of the element's run method, in the types that js.ValueOf accepts.
func runResult(r ui.Resolve) map[string]any {
	notes := make([]any, len(r.Notes))
	for i, note := range r.Notes {
		notes[i] = note
	}
	return map[string]any{"stdout": r.Stdout, "stderr": r.Stderr, "notes": notes, "code": r.Code}
}

// reportStatus tells the Host of the model's status, if that has changed.
func (w *widget) reportStatus() {
	status := w.model.Status()
	if status == w.status {
		return
	}
	w.status = status
	w.host.Call("report", map[string]any{
		"paused": status.Paused, "opening": status.Opening,
		"changes": status.Changes, "forks": status.Forks, "linkEdits": status.LinkEdits, "lineWaits": status.LineWaits,
	})
}
