package groups

import (
	"cmp"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// The fields of the Consume form.
const (
	groupField      = "group"
	workField       = "work"
	startField      = "start"
	commitField     = "commit"
	limitField      = "limit"
	assignorField   = "assignor"
	maxPollRecords  = "max.poll.records"
	maxPollInterval = "max.poll.interval.ms"
)

// rememberedFields leaves out the limit, which is meant for one consumer.
var rememberedFields = []string{workField, startField, commitField, assignorField, maxPollRecords, maxPollInterval}

// State is what the Consume form remembers.
type State struct {
	// Typed is what the form last gave each group, under the field's name, a space and the group.
	Typed map[string]string
	// LastGroup is the latest group that the form has named.
	LastGroup string
	// lastLine is the command of the form's latest consumer.
	lastLine string
}

func (s *State) fieldsOf(group string) map[string]string {
	fields := map[string]string{groupField: group}
	for _, name := range rememberedFields {
		fields[name] = s.Typed[name+" "+group]
	}
	return fields
}

func (s *State) remember(msg action.Message) {
	if s.Typed == nil {
		s.Typed = map[string]string{}
	}
	group := msg.Field(groupField)
	for _, name := range rememberedFields {
		s.Typed[name+" "+group] = msg.Field(name)
	}
	s.LastGroup = cmp.Or(group, s.LastGroup)
}

func readConsumer(in *form.Input, servers command.Servers) command.Consumer {
	c := command.Consumer{
		Servers:           servers,
		Group:             in.Field(groupField),
		Work:              in.Duration(workField, time.Millisecond),
		Start:             in.Field(startField),
		Commit:            in.Field(commitField),
		Limit:             in.Count(limitField),
		Assignor:          in.Field(assignorField),
		MaxPollRecords:    in.Setting(maxPollRecords, engine.CheckConsumerSetting),
		MaxPollIntervalMs: in.Setting(maxPollInterval, engine.CheckConsumerSetting),
	}
	in.Require(c.Group != "" || !c.IsService(), groupField, text.Say("problem.no-group"))
	return c
}

// Consume queues the consumer that the Consume form describes, or says what is wrong with it.
func (s *State) Consume(env panel.Env, open *form.State, topic string, msg action.Message) {
	s.submit(env, open, topic, msg, func() {})
}

// ConsumeAndSend queues that consumer and one record, as one action.
func (s *State) ConsumeAndSend(env panel.Env, open *form.State, topic string, msg action.Message) {
	s.submit(env, open, topic, msg, func() {
		first := command.Record{Key: "order-1", HasKey: true, Value: "first"}
		env.Session.RunCommand(command.Producer{Servers: env.Servers()}.Send(topic, first))
	})
}

func (s *State) submit(env panel.Env, open *form.State, topic string, msg action.Message, then func()) {
	in := form.Read(msg.Fields)
	c := readConsumer(in, env.Servers())
	if !open.Accept(env.Effects, in) {
		return
	}
	s.remember(msg)
	line, reopen := c.Consume(topic), open.Submit(env.Effects, msg)
	env.Session.Enqueue(func() {
		s.lastLine = line
		env.Session.OnFailure(start(env.Session, c.Group, line), func(f session.Failure) {
			reopen(f, problemOf(env.Session.Cluster(), c, f))
		})
		then()
	})
}

// problemOf explains a consumer's failure. One that fails at once beside other members was turned away by them.
func problemOf(now *cluster.Cluster, c command.Consumer, f session.Failure) form.Problem {
	problem := form.Failed(form.ButtonOf(Consume), f)
	if f.OfConsumer && f.AtStart && cluster.IsActive(now.Group(c.Group)) {
		problem.At, problem.Say = assignorField, text.Say("problem.not-admitted", text.Label(c.Group))
	}
	return problem
}

// terminalOf is what the terminals of a group's consumers are named after.
func terminalOf(group string) string { return cmp.Or(text.Label(group), "consumer") }

func start(in *session.Session, group, line string) (terminal string) {
	return in.StartInOwnTerminal(terminalOf(group), line)
}

// AddConsumer queues one more consumer like the last that the buttons started for the group, but without its limit.
func (s *State) AddConsumer(env panel.Env, topic, group string) {
	env.Session.Enqueue(func() { start(env.Session, group, s.nextConsumer(env.Session.Cluster(), topic, group)) })
}

// nextConsumer asks the engine how the last consumer was started, so that it also works in a link or after an undo.
// The form's own consumer comes first while it runs, because the engine hears of a tool only once that has started up.
func (s *State) nextConsumer(c *cluster.Cluster, topic, group string) string {
	formRuns := group == s.LastGroup && s.lastLine != "" && c.Runs(s.lastLine)
	last, ok := c.LastConsumer(group, topic)
	if ok && !formRuns && session.IsOwnTerminal(last.Terminal, terminalOf(group)) {
		return panel.ServersOf(c).RepeatConsumer(last)
	}
	return readConsumer(form.Read(s.fieldsOf(group)), panel.ServersOf(c)).Consume(topic)
}
