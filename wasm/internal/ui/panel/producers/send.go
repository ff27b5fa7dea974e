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
	"kafka-playground/wasm/internal/ui/amount"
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
	// Twin starts another producer with the transactional id in Arg.
	Twin action.Action = "twin-producer"
	// Stop takes a producer's pid in Arg.
	Stop action.Action = "stop-producer"
)

const (
	// SendTerminal is where Send's producer runs.
	SendTerminal = "producer"
	// streamTerminal is numbered for each stream.
	streamTerminal = "stream"
	defaultBurst   = "20"
	// longestKept is the most bytes of a key and a value that are remembered. A large paste would fill the storage.
	longestKept = 1000
)

// The fields of Send, and of its More form.
const (
	keyField    = "key"
	valueField  = "value"
	keyingField = "keyed"
	rateField   = "rate"
	burstField  = "burst"
	clientField = "client"
	batchSize   = "batch.size"
	lingerMs    = "linger.ms"
	acks        = "acks"
	idempotence = "enable.idempotence"
	retries     = "retries"

	transactionalID = "transactional.id"
	sizeField       = "transaction-size"
	abortField      = "abort-every"
)

var moreFields = []string{
	keyingField, rateField, burstField, clientField, batchSize, lingerMs, acks, idempotence, retries,
	transactionalID, sizeField, abortField,
}

// State is what Send remembers.
type State struct {
	// Typed is what the More form last held, by field. It applies while that form is closed too.
	Typed map[string]string
	// Sent has the key and the value that Send last had, for its fields to start with. It is nil until then.
	Sent map[string]string
	// keptStale is true if the reader chose to leave Send's producer running through growth, or typed the growth.
	keptStale bool
	notice    text.Phrase
	// refused names the field of Send that the notice is about, or is "".
	refused string
}

// Request is a press of one of the buttons that send.
type Request struct {
	panel.Env
	action.Message
	Topic string
	Form  *form.State
}

// Remember keeps the More form's fields. A message has them only while that form is open.
func (s *State) Remember(msg action.Message) {
	if _, isOpen := msg.Fields[clientField]; !isOpen {
		return
	}
	s.Typed = map[string]string{}
	for _, name := range moreFields {
		s.Typed[name] = msg.Field(name)
	}
}

// DismissNotice clears the line that says what became of the last Send.
func (s *State) DismissNotice() { s.notice, s.refused = text.Phrase{}, "" }

// SeekEnded forgets what held only at the moment that the reader has left.
func (s *State) SeekEnded() { *s = State{Typed: s.Typed, Sent: s.Sent} }

// readMore begins to read the More form, whether or not it is open.
func (s *State) readMore(r Request) *form.Input {
	s.Remember(r.Message)
	return form.Read(s.Typed)
}

// acceptProducer reads the rest of the More form. If anything is wrong, it opens the form to say so.
func acceptProducer(r Request, in *form.Input) (p command.Producer, ok bool) {
	p = command.Producer{
		Servers:     r.Servers(),
		Kcat:        in.Field(clientField) == "kcat",
		BatchSize:   in.Setting(batchSize, engine.CheckProducerSetting),
		LingerMs:    in.Setting(lingerMs, engine.CheckProducerSetting),
		Acks:        in.Field(acks),
		Idempotence: in.Field(idempotence),
		Retries:     in.Setting(retries, engine.CheckProducerSetting),
	}
	if p.Idempotence == "true" {
		in.Require(p.Acks == "" && p.Retries != "0", idempotence, text.Say("problem.idempotence"))
	}
	if p.Kcat {
		const deliveryTimeoutMs = 300_000
		linger, _ := amount.Whole(p.LingerMs)
		in.Require(p.BatchSize != "0", batchSize, text.Say("problem.kcat-setting"))
		in.Require(linger < deliveryTimeoutMs, lingerMs, text.Say("problem.kcat-setting"))
	}
	if in.IsWrong() && r.Form.Open != form.MoreSending {
		r.Form.Toggle(r.Effects, form.MoreSending, "")
	}
	return p, r.Form.Accept(r.Effects, in)
}

// typedRecord reads the Send form. An empty key field means no key.
func typedRecord(r Request) command.Record {
	key := r.Fields[keyField]
	return command.Record{Key: key, HasKey: key != "", Value: r.Fields[valueField]}
}

// Send queues the record in the Send form.
func (s *State) Send(r Request) { s.enqueue(r, typedRecord(r)) }

// SendTombstone queues a null value for the key in the Send form.
func (s *State) SendTombstone(r Request) {
	record := typedRecord(r)
	record.Tombstone = true
	s.enqueue(r, record)
}

// SendEmptyKey queues the value in the Send form, with the empty string as its key.
func (s *State) SendEmptyKey(r Request) {
	s.enqueue(r, command.Record{HasKey: true, Value: typedRecord(r).Value})
}

func (s *State) enqueue(r Request, record command.Record) {
	if key, value := r.Fields[keyField], r.Fields[valueField]; len(key)+len(value) <= longestKept {
		s.Sent = map[string]string{keyField: key, valueField: value}
	}
	in := s.readMore(r)
	in.Require(record.HasKey || !record.Tombstone, form.ButtonOf(SendTombstone), text.Say("send.keyless-tombstone"))
	if producer, ok := acceptProducer(r, in); ok {
		r.Session.Enqueue(func() { s.send(r, producer, record) })
	}
}

func (s *State) send(r Request, producer command.Producer, record command.Record) {
	s.DismissNotice()
	in := r.Session
	refuse := func(field string, why text.ID) {
		s.notice, s.refused = text.Say(why), field
		r.Effects.Focus(field)
	}
	switch {
	case strings.Contains(record.Key, "\t"):
		refuse(keyField, "send.tab")
	case !record.HasKey && strings.Contains(record.Value, "\t"):
		refuse(valueField, "send.tab")
	case producer.Kcat && !record.HasKey && record.Value == "":
		refuse(valueField, "send.empty-line")
	case producer.Kcat || record.Tombstone:
		in.RunCommand(producer.Send(r.Topic, record))
	case record.HasKey:
		typeRecord(in, producer.Console(r.Topic), record.Key+"\t"+record.Value)
	default:
		typeRecord(in, producer.Console(r.Topic), record.Value)
		// The console producer only logs this refusal, and runs on.
		if cluster.IsCompacted(in.Cluster().Topic(r.Topic)) {
			refuse(keyField, "send.compacted")
		}
	}
}

// typeRecord types a line into Send's producer. It starts that first, unless this very command runs already.
// Its addresses may differ: a restart would throw away the records that wait for a broker.
func typeRecord(in *session.Session, producer, line string) {
	runs := func() bool {
		running := cluster.Foreground(in.Cluster().Terminal(SendTerminal))
		return command.AllServers.Widen(running) == command.AllServers.Widen(producer)
	}
	typeLine := func() {
		if !runs() { // it has failed, and the shell would take the record for a command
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
func (s *State) SendBurst(r Request) {
	in := s.readMore(r)
	orders := command.Orders{Count: cmp.Or(in.Count(burstField), defaultBurst)}
	sendOrders(r, in, orders, r.Session.RunCommand)
}

// Stream queues an endless run of order events, in a terminal of its own.
func (s *State) Stream(r Request) {
	in := s.readMore(r)
	sendOrders(r, in, command.Orders{Rate: in.Rate(rateField)}, func(line string) string {
		return r.Session.StartInOwnTerminal(streamTerminal, line)
	})
}

func sendOrders(r Request, in *form.Input, orders command.Orders, run func(line string) (terminal string)) {
	orders.Keying, orders.Transactions = command.Keying(in.Field(keyingField)), readTransactions(in)
	producer, ok := acceptProducer(r, in)
	if !ok {
		return
	}
	reopen := r.Form.Submit(r.Effects, r.Message) // the form would hide what the records do
	r.Session.Enqueue(func() {
		r.Session.OnFailure(run(producer.SendOrders(r.Topic, orders)), func(f session.Failure) {
			reopen(f, form.Failed(form.ButtonOf(r.Action), f))
		})
	})
}

// StopProducer queues a signal to a producer. Its button will go, so More takes the focus.
func StopProducer(env panel.Env, pid string) {
	env.Effects.Focus(string(form.MoreSending))
	env.Session.Enqueue(func() { env.Session.Signal(command.Kill(command.Stop, pid)) })
}
