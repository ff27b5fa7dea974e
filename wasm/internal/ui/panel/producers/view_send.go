package producers

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Props is what the panel shows.
type Props struct {
	panel.Context
	Topic engine.Topic
	State *State
	Form  form.State
}

const noticeID = "send-notice"

var (
	keyings = []panel.Choice{
		{Value: string(command.ByOrder), Label: "keyed.entity"},
		{Value: string(command.ByEventType), Label: "keyed.type"},
		{Value: string(command.ByConstant), Label: "keyed.constant"},
		{Value: string(command.Keyless), Label: "keyed.none"},
		{Value: string(command.HalfHot), Label: "keyed.hot"},
	}
	rates   = []string{"0.5", "1", "2", "5", "20", "100", "2000"}
	lingers = []string{"0", "5ms", "1s", "10s"}
	clients = []panel.Choice{{Value: "java", Label: "client.java"}, {Value: "kcat", Label: "client.kcat"}}

	acksChoices = []panel.Choice{{Label: "acks."}, {Value: "1"}, {Value: "0"}}
	switches    = []panel.Choice{{Label: "default"}, {Value: "true"}, {Value: "false"}}
)

// Sending is all that SendForm shows.
type Sending struct {
	text.Lang
	form                form.State
	label               text.ID
	key, value, refused string
}

// SendingOf picks that from the props.
func SendingOf(p Props) Sending {
	s := Sending{p.Lang, p.Form, "send", "order-6", "created", p.State.refused}
	if p.State.Typed[clientField] == "kcat" {
		s.label = "send.kcat"
	}
	if sent := p.State.Sent; sent != nil {
		s.key, s.value = sent[keyField], sent[valueField]
	}
	return s
}

// SendForm draws the key, the value and Send. One panel.IsForm must hold it and MoreForm, whose buttons read both.
func SendForm(s Sending) *h.Node {
	submit := panel.On("enter", Send)
	invalid := func(field string) h.Part { return h.If(s.refused == field, panel.Invalid(noticeID)) }
	return h.El("div.send",
		panel.Field(keyField, s.T("key"), s.key, submit, panel.Placeholder(s.T("key.none")), invalid(keyField)),
		panel.Field(valueField, s.T("value"), s.value, submit, invalid(valueField)),
		panel.Button(Send, s.T(s.label), h.Class("primary")),
		form.Opener(s.form, form.MoreSending, s.T("more.open")))
}

// MoreForm draws the other ways to send, while that form is open.
func MoreForm(p Props) *h.Node {
	if p.Form.Open != form.MoreSending {
		return nil
	}
	f, typed, byDefault := form.Fields{Lang: p.Lang, State: p.Form}, p.State.Typed, panel.Placeholder(p.T("default"))
	return form.View(form.MoreSending, panel.On("change", Remember), form.Body("",
		form.Section(p.T("more.orders"),
			f.Row(f.Picker(keyingField, p.T("key"), keyings, typed[keyingField])),
			f.Row(
				f.Text(rateField, p.T("more.rate"), typed[rateField], rates,
					h.Set("inputmode", "decimal"), panel.Placeholder("1"), panel.On("enter", Stream)),
				f.Button(Stream, p.T("stream"), h.Class("primary"))),
			f.Row(
				f.Number(burstField, p.T("more.burst"), typed[burstField],
					panel.Placeholder(defaultBurst), panel.On("enter", SendBurst)),
				f.Button(SendBurst, p.T("send-burst")))),
		viewTransactions(p, f),
		form.Section(p.T("more.producer"),
			f.Row(
				f.Picker(clientField, p.T("more.client"), clients, typed[clientField]),
				f.Number(batchSize, batchSize, typed[batchSize], byDefault),
				f.Text(lingerMs, lingerMs, typed[lingerMs], lingers, byDefault)),
			f.Row(
				f.Picker(acks, acks, acksChoices, typed[acks]),
				f.Picker(idempotence, idempotence, switches, typed[idempotence]),
				f.Number(retries, retries, typed[retries], byDefault))),
		form.Section(p.T("more.one"),
			f.Row(f.Button(SendTombstone, p.T("send-tombstone")), f.Button(SendEmptyKey, p.T("send-empty-key"))))))
}

// Notice says why the last record was not sent, or that Send's producer was restarted.
func Notice(p Props) *h.Node {
	if p.State.notice.ID == "" {
		return nil
	}
	role := "status"
	if p.State.refused != "" {
		role = "alert"
	}
	return h.El("div.notice", h.Key("notice"), panel.Role(role),
		h.El("p", h.Set("id", noticeID), h.Text(p.State.notice.In(p.Lang))),
		panel.IconButton(DismissNotice, "×", p.T("dismiss")))
}
