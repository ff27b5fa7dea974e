package ui

import (
	"kafka-playground/internal/order"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel/brokers"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/compare"
	"kafka-playground/wasm/internal/ui/panel/diagnose"
	"kafka-playground/wasm/internal/ui/panel/dock"
	"kafka-playground/wasm/internal/ui/panel/events"
	"kafka-playground/wasm/internal/ui/panel/fault"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/keys"
	"kafka-playground/wasm/internal/ui/panel/lag"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
)

// The actions that belong to no panel. The element or the page sends all but the last.
const (
	// runScript is the element's run method. Arg identifies the call, and the field "script" holds the script.
	runScript Action = "run"
	// setPaused and setView follow the element's attributes, whose value is in Arg.
	setPaused Action = "paused"
	setView   Action = "view"
	// openText opens the field "text". Arg says whether that is a "script", a "link" or "saved" work.
	// Saved work may have its saved view in the field "view".
	openText Action = "open"
	// restart and restartHome carry out header.Reset and header.Home, once the page has saved the work.
	restart     Action = "restart"
	restartHome Action = "restart-home"
	// catchUp presses Next as often as Arg says, and ends each step at once.
	catchUp Action = "catch-up"
	// openPlayground is a widget's button that leads to the main page.
	openPlayground Action = "open-playground"
)

// Actions returns every action that a Model understands, in alphabetical order.
func Actions() []Action { return order.Keys(actions) }

// actions says what each message does. An entry only hands the message to its owner. One that involves several
// panels is a method in handlers.go.
var actions = map[Action]handler{
	runScript:      (*Model).call,
	setPaused:      (*Model).setPaused,
	setView:        (*Model).setView,
	openText:       (*Model).open,
	restart:        (*Model).restart,
	restartHome:    (*Model).restartHome,
	catchUp:        (*Model).catchUp,
	openPlayground: askPage(RequestOpenPlayground),

	header.Language:    (*Model).setLanguage,
	header.Theme:       (*Model).setTheme,
	header.Present:     (*Model).togglePresenting,
	header.Reset:       afterSaving(RequestReset, (*Model).restart),
	header.Home:        afterSaving(RequestHome, (*Model).restartHome),
	header.Share:       askPage(RequestShare),
	header.Options:     askPage(RequestOptions),
	header.Restore:     askPage(RequestRestore),
	header.Download:    (*Model).download,
	header.EarlierWork: func(m *Model, msg Message) { m.header.EarlierWork = msg.Arg },
	header.Warn:        func(m *Model, msg Message) { m.header.Warning = text.FromPage(msg.Arg) },
	header.Announce: func(m *Model, msg Message) {
		m.header.Notice = header.Notice{ID: text.FromPage(msg.Arg), WayBack: msg.Fields["wayBack"]}
	},
	header.Shared: func(m *Model, msg Message) {
		m.header.ShowLink(&m.effects, msg.Fields[header.LinkField], text.FromPage(msg.Arg))
	},
	fault.CopyLink: func(m *Model, _ Message) { m.effects.Emit(CopyField{Name: header.LinkField}) },

	steps.Next:   inGuide((*guide.Guide).Next),
	steps.Back:   inGuide((*guide.Guide).Back),
	steps.Answer: func(m *Model, msg Message) { m.guide.Answer(msg.Number()) },
	steps.Help:   func(m *Model, _ Message) { m.guide.MoreHelp() },
	steps.Wait:   func(m *Model, _ Message) { m.session.EnqueueWait(steps.WaitCommand) },

	steps.TypeAnswer: func(m *Model, msg Message) { m.guide.TypeAnswer(msg.Number(), msg.Fields[steps.AnswerField]) },
	steps.RedoStage:  inGuide((*guide.Guide).RedoStage),
	steps.RunDrills:  inGuide((*guide.Guide).RunDrills),
	steps.StopDrills: inGuide((*guide.Guide).StopDrills),
	steps.WatchTry:   (*Model).watchTry,
	steps.LeaveTry:   (*Model).leaveTry,

	steps.HandIn:   (*Model).handIn,
	steps.HandedIn: func(m *Model, msg Message) { m.homework.ShowLink(&m.effects, msg) },

	steps.PutAway:   (*Model).putGuideAway,
	steps.BringBack: (*Model).bringGuideBack,
	dock.Toggle:     (*Model).toggleDock,
	dock.Enlarge:    func(m *Model, _ Message) { m.dock.Large = !m.dock.Large },

	timeline.Pause:  func(m *Model, _ Message) { m.session.Pause() },
	timeline.Play:   func(m *Model, _ Message) { timeline.StartClock(m.env()) },
	timeline.Step:   func(m *Model, _ Message) { m.session.Step() },
	timeline.Speed:  func(m *Model, msg Message) { timeline.SetSpeed(m.env(), msg) },
	timeline.Skip:   func(m *Model, msg Message) { timeline.SkipAhead(m.env(), msg) },
	timeline.SkipBy: func(m *Model, msg Message) { m.timeline.SkipByField(m.env(), msg) },
	timeline.Undo:   func(m *Model, _ Message) { m.session.Undo() },
	timeline.Scrub:  func(m *Model, msg Message) { m.timeline.Scrub(m.env(), msg) },
	timeline.Latest: func(m *Model, _ Message) { timeline.GoToLatest(m.env()) },
	timeline.Stop:   (*Model).stopSimulating,

	events.Next:        func(m *Model, _ Message) { m.session.NextEvent() },
	events.GoTo:        func(m *Model, msg Message) { events.GoToEvent(m.env(), msg) },
	events.PauseAtEach: func(m *Model, msg Message) { m.session.SetPauseAtEvents(msg.Arg == "true") },

	compare.Rerun:  (*Model).startRerun,
	compare.Return: func(m *Model, _ Message) { m.effects.Focus(string(compare.Rerun)) }, // the rerun has ended

	terminal.Line:        (*Model).enterLine,
	terminal.Interrupt:   (*Model).interrupt,
	terminal.EndOfFile:   func(m *Model, msg Message) { m.terminal.EndOfFile(m.env(), msg) },
	terminal.Complete:    func(m *Model, msg Message) { m.terminal.Complete(m.env(), msg.Arg) },
	terminal.Older:       func(m *Model, msg Message) { m.terminal.RecallOlder(&m.effects, msg) },
	terminal.Newer:       func(m *Model, msg Message) { m.terminal.RecallNewer(&m.effects, msg) },
	terminal.FocusPrompt: func(m *Model, _ Message) { m.effects.Focus(terminal.LineField) },
	terminal.Offer:       inTerminal(func(m *Model, msg Message) { terminal.OfferLine(&m.effects, msg.Arg) }),
	terminal.ShowTab:     inTerminal(func(m *Model, msg Message) { m.terminal.Choose(&m.effects, msg.Arg) }),
	terminal.NewTab:      func(m *Model, _ Message) { m.terminal.NewTab(m.env()) },
	terminal.CloseTab:    func(m *Model, msg Message) { m.terminal.CloseTab(m.env(), msg.Arg) },

	form.Open:  func(m *Model, msg Message) { m.form.Toggle(&m.effects, form.Name(msg.Arg), "") },
	form.Close: func(m *Model, _ Message) { m.form.Close(&m.effects) },

	form.Edit:    (*Model).fieldEdited,
	form.Dismiss: func(m *Model, _ Message) { m.form.DismissFailure() },

	topic.Choose:        (*Model).chooseTopic,
	topic.ChooseGroup:   func(m *Model, msg Message) { m.topic.ChooseGroup(msg) },
	topic.SwitchView:    (*Model).switchView,
	topic.ShowAlone:     func(m *Model, msg Message) { m.topic.Alone = msg.Arg == "true" },
	topic.Create:        func(m *Model, msg Message) { topic.SubmitCreate(m.env(), &m.form, msg) },
	topic.PreviewGrowth: func(m *Model, msg Message) { topic.PreviewCount(&m.form, msg) },
	topic.Grow:          func(m *Model, msg Message) { m.grow(msg, false) },
	topic.GrowAndKeep:   func(m *Model, msg Message) { m.grow(msg, true) },
	topic.Configure:     func(m *Model, msg Message) { topic.SubmitSettings(m.env(), &m.form, m.shownTopic(), msg) },
	topic.Replicate:     func(m *Model, _ Message) { topic.ReplicateEverywhere(m.env(), m.topic.Name) },
	topic.Describe:      runsOnTopic(command.Servers.DescribeTopic),
	topic.CountRecords:  runsOnTopic(command.Servers.EndOffsets),
	topic.Delete:        closingForm(focusing(form.CreateTopic, runsOnTopic(command.Servers.DeleteTopic))),

	brokers.Apply:      func(m *Model, msg Message) { brokers.ApplyVerb(m.env(), msg.Arg) },
	brokers.Slow:       func(m *Model, msg Message) { brokers.SlowDown(m.env(), msg.Arg) },
	brokers.Delay:      func(m *Model, msg Message) { brokers.SetDelay(m.env(), msg.Arg) },
	brokers.DropAck:    func(m *Model, _ Message) { m.session.Interject(command.DropAck) },
	brokers.StartChaos: func(m *Model, _ Message) { brokers.BeginChaos(m.env()) },
	brokers.EndChaos:   func(m *Model, _ Message) { brokers.InterruptChaos(m.env()) },
	brokers.Elect: func(m *Model, msg Message) {
		brokers.HoldElection(m.env(), m.topic.Name, command.Election(msg.Arg))
	},
	brokers.Audit: closingForm(func(m *Model, _ Message) { m.session.Interject(command.AuditTopic(m.topic.Name)) }),

	producers.Send:          sending((*producers.State).Send),
	producers.SendTombstone: sending((*producers.State).SendTombstone),
	producers.SendEmptyKey:  sending((*producers.State).SendEmptyKey),
	producers.SendBurst:     sending((*producers.State).SendBurst),
	producers.Stream:        sending((*producers.State).Stream),
	producers.Remember:      func(m *Model, msg Message) { m.producers.Remember(msg) },
	producers.DismissNotice: func(m *Model, _ Message) { m.producers.DismissNotice() },
	producers.Restart:       func(m *Model, msg Message) { producers.RestartProducer(m.env(), msg.Arg) },
	producers.Twin:          func(m *Model, msg Message) { producers.StartTwin(m.env(), &m.form, msg.Arg) },
	producers.Stop:          func(m *Model, msg Message) { producers.StopProducer(m.env(), msg.Arg) },

	groups.OpenMembers: func(m *Model, msg Message) { m.form.Toggle(&m.effects, form.GroupMembers, msg.Arg) },
	groups.OpenConsume: func(m *Model, msg Message) { m.form.Toggle(&m.effects, form.Consume, msg.Arg) },
	groups.Consume:     func(m *Model, msg Message) { m.groups.Consume(m.env(), &m.form, m.topic.Name, msg) },
	groups.ConsumeAndSend: func(m *Model, msg Message) {
		m.groups.ConsumeAndSend(m.env(), &m.form, m.topic.Name, msg)
	},
	groups.StartConsumer: func(m *Model, msg Message) { m.groups.AddConsumer(m.env(), m.topic.Name, msg.Arg) },
	lag.AddEnough:        func(m *Model, msg Message) { m.groups.AddEnough(m.env(), m.topic.Name, msg.Arg) },
	groups.Capacity:      runs(func(_ *Model, msg Message) string { return command.Capacity(msg.Arg) }),
	groups.StopConsumer:  func(m *Model, msg Message) { groups.StopNewest(m.env(), msg.Arg) },
	groups.StopMember:    func(m *Model, msg Message) { groups.Signal(m.env(), command.Stop, msg.Arg) },
	groups.CrashMember:   func(m *Model, msg Message) { groups.Signal(m.env(), command.Crash, msg.Arg) },
	groups.FreezeMember:  func(m *Model, msg Message) { groups.Signal(m.env(), command.Freeze, msg.Arg) },
	groups.ThawMember:    func(m *Model, msg Message) { groups.Signal(m.env(), command.Thaw, msg.Arg) },
	groups.Fence:         func(m *Model, msg Message) { groups.FenceMember(m.env(), &m.form, msg.Arg) },
	groups.Describe:      func(m *Model, msg Message) { groups.DescribeGroup(m.env(), msg.Arg) },
	groups.Audit:         runs(func(_ *Model, msg Message) string { return command.AuditGroup(msg.Arg) }),
	groups.Delete:        func(m *Model, msg Message) { groups.DeleteGroup(m.env(), &m.form, msg.Arg) },
	groups.Reset:         func(m *Model, msg Message) { groups.ResetGroup(m.env(), &m.form, m.topic.Name, msg) },
	groups.PreviewReset:  func(m *Model, msg Message) { groups.ResetGroup(m.env(), &m.form, m.topic.Name, msg) },

	lanes.Page:    func(m *Model, msg Message) { m.lanes.FirstLane = msg.Number() },
	lanes.Earlier: func(m *Model, msg Message) { m.lanes.ScrollWidths(m.cluster(), m.topic.Name, msg.Number(), -1) },
	lanes.Later:   func(m *Model, msg Message) { m.lanes.ScrollWidths(m.cluster(), m.topic.Name, msg.Number(), +1) },
	lanes.Nudge:   func(m *Model, msg Message) { m.lanes.Scroll(m.cluster(), lanes.ParseNudge(msg.Arg)) },
	lanes.Reveal:  func(m *Model, msg Message) { m.lanes.Reveal(m.cluster(), cluster.ParseRecordRef(msg.Arg)) },
	lanes.Slots:   (*Model).resizeLanes,

	inspector.Select:   (*Model).selectRecord,
	inspector.Deselect: func(m *Model, _ Message) { m.inspector.Toggle(&m.effects, m.inspector.Selected) },
	inspector.Rewind:   func(m *Model, msg Message) { m.inspector.Rewind(m.env(), inspector.ParseRewind(msg.Arg)) },

	inspector.DismissRefusal: func(m *Model, _ Message) { m.inspector.Refused = "" },

	diagnose.Open:       func(m *Model, _ Message) { m.diagnose.Open(&m.effects) },
	diagnose.Close:      func(m *Model, _ Message) { m.diagnose.Close(&m.effects) },
	diagnose.Edit:       func(m *Model, msg Message) { m.diagnose.Edit(msg) },
	diagnose.AddFile:    func(m *Model, msg Message) { m.diagnose.AddFile(&m.effects, msg) },
	diagnose.RemoveFile: func(m *Model, msg Message) { m.diagnose.RemoveFile(&m.effects, msg.Number()) },
	diagnose.Clear:      func(m *Model, _ Message) { m.diagnose.Clear(&m.effects) },
	diagnose.Example:    func(m *Model, _ Message) { m.diagnose.ShowExample(&m.effects) },
	diagnose.Page:       func(m *Model, msg Message) { m.diagnose.TurnPage(msg.Number()) },

	code.Select:      (*Model).selectClient,
	code.Pick:        func(m *Model, msg Message) { m.code.Pick(msg) },
	code.SetLanguage: func(m *Model, msg Message) { m.code.Language = msg.Arg },
	code.Copy:        func(m *Model, _ Message) { code.CopyProgram(m.newFrame().codeProps()) },
	code.Copied:      func(m *Model, msg Message) { m.code.Copied(msg.Arg == "true") },
	code.Fetched:     func(m *Model, msg Message) { m.code.Fetched(msg.Arg) },
	code.FetchAgain:  func(m *Model, _ Message) { m.code.FetchAgain() },

	keys.Explore:    func(m *Model, msg Message) { m.keys.Explore(msg) },
	keys.PlotClient: func(m *Model, msg Message) { m.keys.PlotClient(msg) },
	keys.OpenFile:   func(m *Model, msg Message) { m.keys.OpenFile(msg) },
	keys.CloseFile:  func(m *Model, _ Message) { m.keys.CloseFile(&m.effects) },
	keys.TakeHint:   func(m *Model, _ Message) { m.keys.TakeHint(&m.effects) },
	keys.OmitLine:   func(m *Model, msg Message) { m.keys.OmitLine(msg) },
	keys.Save:       func(m *Model, _ Message) { m.keys.Save(&m.effects) },
}
