package producers

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	h "kafka-playground/wasm/internal/vdom"
)

// Props is what the panel shows.
type Props struct {
	panel.Context
	Topic engine.Topic
	State *State
	Form  form.State
}

var (
	keyings = []panel.Choice{
		{Value: string(command.ByOrder), Label: "keyed.entity"},
		{Value: string(command.ByEventType), Label: "keyed.type"},
		{Value: string(command.ByConstant), Label: "keyed.constant"},
		{Value: string(command.Keyless), Label: "keyed.none"},
	}
	rates   = []panel.Choice{{Value: "1"}, {Value: "2"}, {Value: "5"}, {Value: "20"}, {Value: "100"}}
	clients = []panel.Choice{{Value: "java", Label: "client.java"}, {Value: "kcat", Label: "client.kcat"}}
)

// SendForm draws the key, the value and Send. One panel.IsForm must hold it and MoreForm, whose buttons read both.
func SendForm(p Props) *h.Node {
	label, submit := p.T("send"), panel.On("enter", Send)
	if p.State.settings().producer.Kcat {
		label = p.T("send.kcat")
	}
	return h.El("div.send",
		panel.Field("key", p.T("key"), "order-6", submit, h.Set("placeholder", p.T("key.none"))),
		panel.Field("value", p.T("value"), "created", submit),
		panel.Button(Send, label, h.Class("primary")),
		form.Opener(p.Form, form.MoreSending, p.T("more.open")))
}

// MoreForm draws the other ways to send, while that form is open.
func MoreForm(p Props) *h.Node {
	if p.Form.Open != form.MoreSending {
		return nil
	}
	more, client := p.State.settings(), "java"
	if more.producer.Kcat {
		client = "kcat"
	}
	return form.View(form.MoreSending, panel.On("change", Remember),
		form.Line(p.T("more.orders"),
			panel.Picker(p.Lang, "keyed", p.T("key"), keyings, string(more.keying)),
			h.El("span.pair",
				panel.Picker(p.Lang, "rate", p.T("more.rate"), rates, more.rate),
				panel.Button(Stream, p.T("stream"), h.Class("primary"))),
			h.El("span.pair",
				panel.NumberField("burst", p.T("more.burst"), more.burst, defaultBurst, panel.On("enter", SendBurst)),
				panel.Button(SendBurst, p.T("send-burst")))),
		form.Line(p.T("more.one"),
			panel.Button(SendTombstone, p.T("send-tombstone")),
			panel.Button(SendEmptyKey, p.T("send-empty-key"))),
		form.Line(p.T("more.producer"),
			panel.Picker(p.Lang, "client", p.T("more.client"), clients, client),
			panel.NumberField("batch.size", "batch.size", more.producer.BatchSize, p.T("default")),
			panel.NumberField("linger.ms", "linger.ms", more.producer.LingerMs, p.T("default"))))
}

// Notice says why the last record was not sent, or that Send's producer was restarted.
func Notice(p Props) *h.Node {
	if p.State.notice.ID == "" {
		return nil
	}
	return h.El("div.notice", h.Key("notice"), panel.Role("status"),
		h.El("p", h.Text(p.State.notice.In(p.Lang))), panel.IconButton(DismissNotice, "×", p.T("dismiss")))
}
