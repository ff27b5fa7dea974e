// Package producers is the sending side of the picture: the Send form, and the producers that run.
//
// Send types into one long-lived console producer. A new producer for each click would draw a new sticky
// partition each time, and teach the wrong thing.
package producers

import (
	"cmp"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// The actions.
const (
	Send          action.Action = "send"
	SendTombstone action.Action = "send-tombstone"
	SendEmptyKey  action.Action = "send-empty-key"
	SendBurst     action.Action = "send-burst"
	Stream        action.Action = "stream"
	// Remember keeps what the More form holds.
	Remember      action.Action = "remember-sending"
	DismissNotice action.Action = "dismiss"
	// Restart takes a producer's name in Arg.
	Restart action.Action = "restart-producer"
	// Stop takes a producer's pid in Arg.
	Stop action.Action = "stop-producer"
)

const (
	// SendTerminal is where Send's producer runs.
	SendTerminal = "producer"
	// streamTerminal is numbered for each stream.
	streamTerminal = "stream"
	defaultBurst   = "20"
)

// State is what Send remembers.
type State struct {
	// more is what the More form last held, or nil. It applies while that form is closed too.
	more *moreForm
	// keptStale is true if the reader chose to leave Send's producer running through growth, or typed the growth.
	keptStale bool
	notice    text.Phrase
}

type moreForm struct {
	producer    command.Producer
	keying      command.Keying
	rate, burst string
}

func (s *State) settings() moreForm {
	if s.more == nil {
		return moreForm{burst: defaultBurst}
	}
	return *s.more
}

// Remember keeps the More form's fields. A message has them only while that form is open.
func (s *State) Remember(msg action.Message) {
	if _, isOpen := msg.Fields["client"]; !isOpen {
		return
	}
	s.more = &moreForm{keying: command.Keying(msg.Field("keyed")), rate: msg.Field("rate"), burst: msg.Field("burst")}
	s.more.producer = command.Producer{
		Kcat:      msg.Field("client") == "kcat",
		BatchSize: msg.Field("batch.size"),
		LingerMs:  msg.Field("linger.ms"),
	}
}

// DismissNotice clears the line that says what became of the last Send.
func (s *State) DismissNotice() { s.notice = text.Phrase{} }

// SeekEnded forgets what held only at the moment that the reader has left.
func (s *State) SeekEnded() { *s = State{more: s.more} }

// typedRecord reads the Send form. An empty key field means no key.
func typedRecord(msg action.Message) command.Record {
	key := msg.Fields["key"]
	return command.Record{Key: key, HasKey: key != "", Value: msg.Fields["value"]}
}

// Send queues the record in the Send form.
func (s *State) Send(env panel.Env, topic string, msg action.Message) {
	s.enqueue(env, topic, msg, typedRecord(msg))
}

// SendTombstone queues a null value for the key in the Send form.
func (s *State) SendTombstone(env panel.Env, topic string, msg action.Message) {
	r := typedRecord(msg)
	r.Tombstone = true
	s.enqueue(env, topic, msg, r)
}

// SendEmptyKey queues the value in the Send form, with the empty string as its key.
func (s *State) SendEmptyKey(env panel.Env, topic string, msg action.Message) {
	s.enqueue(env, topic, msg, command.Record{HasKey: true, Value: typedRecord(msg).Value})
}

func (s *State) enqueue(env panel.Env, topic string, msg action.Message, r command.Record) {
	s.Remember(msg)
	producer := s.settings().producer
	env.Session.Enqueue(func() { s.send(env.Session, topic, producer, r) })
}

func (s *State) send(in *session.Session, topic string, producer command.Producer, r command.Record) {
	s.DismissNotice()
	switch {
	case strings.Contains(r.Key, "\t") || !r.HasKey && strings.Contains(r.Value, "\t"):
		s.notice = text.Say("send.tab")
	case r.Tombstone && !r.HasKey:
		s.notice = text.Say("send.keyless-tombstone")
	case producer.Kcat && !r.HasKey && r.Value == "":
		s.notice = text.Say("send.empty-line")
	case producer.Kcat || r.Tombstone:
		in.RunCommand(producer.Send(topic, r))
	case r.HasKey:
		s.typeRecord(in, producer.Console(topic), r.Key+"\t"+r.Value)
	default:
		s.typeRecord(in, producer.Console(topic), r.Value)
	}
}

// typeRecord types a line into Send's producer. It starts that first, unless this very command runs already.
func (s *State) typeRecord(in *session.Session, producer, line string) {
	runs := func() bool { return cluster.Foreground(in.Cluster().Terminal(SendTerminal)) == producer }
	typeLine := func() {
		if !runs() { // the shell would take the record for a command
			s.notice = text.Say("send.failed")
			in.ShowTerminal(SendTerminal)
			return
		}
		in.Input(SendTerminal, engine.Line, line)
		in.Await(SendTerminal, nil)
	}
	if runs() {
		typeLine()
		return
	}
	in.ReplaceCommand(SendTerminal, producer)
	in.Await(SendTerminal, typeLine)
}

// SendBurst queues a number of order events.
func (s *State) SendBurst(env panel.Env, topic string, msg action.Message) {
	s.Remember(msg)
	more := s.settings()
	orders := command.Orders{Keying: more.keying, Count: cmp.Or(more.burst, defaultBurst)}
	env.Session.EnqueueCommand(more.producer.SendOrders(topic, orders))
}

// Stream queues an endless run of order events, in a terminal of its own.
func (s *State) Stream(env panel.Env, topic string, msg action.Message) {
	s.Remember(msg)
	more := s.settings()
	line := more.producer.SendOrders(topic, command.Orders{Keying: more.keying, Rate: more.rate})
	env.Session.Enqueue(func() { env.Session.StartInOwnTerminal(streamTerminal, line) })
}

// StopProducer queues a signal to a producer. Its button will go, so More takes the focus.
func StopProducer(env panel.Env, pid string) {
	env.Effects.Focus(string(form.MoreSending))
	env.Session.Enqueue(func() { env.Session.Signal(command.Kill(command.Stop, pid)) })
}
