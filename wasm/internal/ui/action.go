package ui

// Action says what a Message asks for. Its text is what the view writes in an attribute such as data-click.
type Action string

// Actions returns every action that a Model understands, in alphabetical order.
func Actions() []Action {
	return []Action{
		"announce", "answer", "audit-group", "audited", "back", "close-form", "close-tab", "complete", "configure",
		"consume", "consume-and-send", "copy-link", "count-records", "crash-member", "create", "delete-group",
		"delete-topic", "describe-group", "describe-topic", "deselect", "dismiss", "dismiss-refusal", "download",
		"earlier", "earlier-work", "end-of-file", "explore", "explore-client", "focus-prompt", "freeze-member",
		"grow", "grow-and-keep", "help", "home", "interrupt", "lanes", "language", "later", "latest", "line",
		"new-tab", "newer", "next", "nudge", "offer", "older", "open", "open-consume", "open-form", "open-group",
		"open-playground", "options", "pause", "paused", "play", "present", "preview-growth", "preview-reset",
		"remember-sending", "reset", "reset-group", "restart", "restart-home", "restart-producer", "restore",
		"reveal", "rewind", "run", "scrub", "select", "send", "send-burst", "send-empty-key", "send-tombstone",
		"share", "shared", "skip", "slots", "speed", "start-consumer", "step", "stop-consumer", "stop-member",
		"stop-producer", "stop-travel", "stream", "switch-view", "tab", "thaw-member", "theme", "topic", "undo",
		"view", "wait",
	}
}
