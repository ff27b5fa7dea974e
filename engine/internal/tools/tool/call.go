package tool

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/internal/list"
)

const (
	kafkaVersion = "4.4.0"
	// VersionWithCommit is how a few tools print it.
	VersionWithCommit = kafkaVersion + " (Commit:1156b2752aaa28ea)"
	// startWork is the effort of reading a command line, in the clock's units.
	startWork = 800
	// MaxLineBytes is the playground's limit for a file, and so for a line.
	MaxLineBytes = 16 << 20
)

// Call is one run of a tool.
type Call struct {
	Process
	command.Host
	Tool Spec
	// Args are the words after the tool's name, and Flags the same words parsed.
	Args   []string
	Flags  *cli.Args
	Stdin  io.Reader
	Stdout io.Writer
	// These are those of command.Env.
	Interactive, StdinIsTerminal bool
	Hints                        Hints
	// Rules is the level under which the tool started.
	Rules rules.Level

	env      *command.Env
	services Services
	admin    *client.Admin
	// adminConfig is what ConnectAdmin has read.
	adminConfig             client.ConnectionConfig
	notedAllDown, notedPort bool
}

// Process is what a tool may do with its clock.Process. It cannot move the clock for others.
type Process interface {
	Now() time.Duration
	In(delay time.Duration) time.Duration
	UnixMilli() int64
	Sleep(time.Duration)
	Park(deadline time.Duration)
	Wake()
	Spend()
	Charge(work int)
	NewRandom(name string) *clock.Random
}

func newCall(s Spec, services Services, env *command.Env) *Call {
	return &Call{
		Process: env.Process, Host: env.Host, Tool: s, Args: env.Args, Stdin: env.Stdin, Stdout: env.Stdout,
		Interactive: env.Interactive, StdinIsTerminal: env.StdinIsTerminal, Hints: services.Hints,
		Rules: env.Rules, env: env, services: services,
	}
}

func (c *Call) main() int {
	err := c.Execute()
	if code, ok := errors.AsType[ExitCode](err); ok || err == nil {
		return int(code)
	}
	if refusal, ok := errors.AsType[note.Note](err); ok {
		c.Note(refusal)
		return 1
	}
	report := c.Tool.Report
	if report == nil {
		report = ReportWithTrace
	}
	code := report(c, err)
	if java.Is(err, java.UnrecognizedOptionException) {
		c.suggestFlags()
	} else if _, ok := errors.AsType[cli.Usage](err); ok {
		c.Note(note.New("see-help", c.Tool.TypedName()))
	}
	return code
}

// Execute starts the Tool, parses its Args and runs it.
func (c *Call) Execute() (err error) {
	for c.Tool.Subcommands != nil {
		if err := c.chooseSubcommand(); err != nil {
			return err
		}
	}
	c.Charge(startWork)
	if !c.Tool.Instant {
		c.Charge(3 * startWork) // for its clients and their settings
		done := c.Hurry()
		c.Sleep(clock.ToolStartTime)
		done()
	}
	c.Tool.Flags = c.Tool.flagsUnder(c.Rules)
	parse := c.Tool.Parse
	if parse == nil {
		parse = cli.Flags.Parse
	}
	c.Flags, err = parse(c.Tool.Flags, c.Args)
	if err != nil {
		return err
	}
	if c.Flags.Has("help", "h") || len(c.Args) == 0 && c.Tool.Class != "" {
		return c.printHelp()
	}
	if c.Flags.Has("version") {
		c.Printf("%s\n", cmp.Or(c.Tool.Version, kafkaVersion))
		return nil
	}
	for _, flag := range c.Flags.Given {
		if flag.Help == "" {
			return note.New("not-simulated", flag.Spelling())
		}
	}
	if len(c.Flags.Words) > 0 && !c.Tool.TakesWords {
		if c.Tool.Class == "" {
			return cli.Usage("these words belong to no flag: " + cli.Join(c.Flags.Words))
		}
		c.Note(note.New("stray-words", cli.Join(c.Flags.Words)))
	}
	return c.Tool.Run(c)
}

// printHelp follows Kafka: a tool that has --version prints its help to stderr and fails. The others succeed.
func (c *Call) printHelp() error {
	help := "Usage: " + c.Tool.TypedName() + " " + c.Tool.Usage + "\n" + c.Tool.Summary + ".\n\n" + c.Tool.Flags.Help()
	if _, hasVersion := c.Tool.Flags.Find("version"); !hasVersion {
		c.Printf("%s", help)
		return nil
	}
	c.Errorf("%s", help)
	return ExitCode(1)
}

// Printf writes to stdout, and charges for the formatting.
func (c *Call) Printf(format string, args ...any) {
	c.Charge(5 + 5*len(args))
	c.env.Printf(format, args...)
}

// Errorf writes to stderr.
func (c *Call) Errorf(format string, args ...any) { c.env.Errorf(format, args...) }

// Hint shows a note unless one with its id has been shown in this playground.
func (c *Call) Hint(n note.Note) { c.Hints.Once(c, n) }

// Admin returns the call's admin client. Kafka's admin tools call ConnectAdmin first.
func (c *Call) Admin() *client.Admin {
	if c.admin == nil {
		c.admin = c.services.Clients.NewAdmin(c.env.Process, c.adminConfig)
	}
	return c.admin
}

// InBackground reports whether no script waits for the tool: it is a background job, or a person has typed it.
func (c *Call) InBackground() bool { return !c.env.Unattended }

// WaitOn blocks until waiters are woken. Call it in a loop on the condition.
func (c *Call) WaitOn(waiters *clock.Waiters) { waiters.Wait(c.env.Process) }

// OnExit calls action, which must not block, when the tool's process has ended, even by kill -9.
func (c *Call) OnExit(action func()) { c.env.OnExit(action) }

// WaitForTurn keeps a steady rate of records. It does not make up for time that was lost, as to a freeze.
func (c *Call) WaitForTurn(start *time.Duration, sent int64, rate float64) {
	due := *start + time.Duration(min(float64(sent)/rate*float64(time.Second), float64(clock.Never)))
	c.Sleep(due - c.Now())
	if c.Now() > due {
		*start += c.Now() - due
	}
	c.Progress()
}

// Log4j writes a line as log4j does. A thrown error follows it.
func (c *Call) Log4j(level, class, message string, thrown error) {
	stamp := time.UnixMilli(c.UnixMilli()).UTC().Format("2006-01-02 15:04:05,000")
	line := "[" + stamp + "] " + level + " " + message + " (" + class + ")\n"
	if thrown != nil {
		line += java.Trace(thrown)
	}
	c.Charge(len(line) / 4)
	c.Log(line)
}

// chooseSubcommand replaces the Tool with the subcommand that the first word names.
func (c *Call) chooseSubcommand() error {
	all := list.WithoutFunc(c.Tool.Subcommands, func(t Spec) bool { return t.Since > c.Rules })
	if len(c.Args) == 0 || slices.Contains([]string{"help", "--help", "-h"}, c.Args[0]) {
		c.Printf("Usage: %s COMMAND [--help]\n", c.Tool.Name)
		for _, t := range all {
			c.Printf("  %-8s %s\n", t.Name, t.Summary)
		}
		return ExitCode(0)
	}
	i := slices.IndexFunc(all, func(t Spec) bool { return t.Name == c.Args[0] })
	if i < 0 {
		return cli.Usage("there is no command '" + c.Args[0] + "'")
	}
	chosen := all[i]
	chosen.Name, chosen.Report = c.Tool.Name+" "+chosen.Name, c.Tool.Report
	c.Tool, c.Args = chosen, c.Args[1:]
	return nil
}

// UntilSignal runs body. A signal that cuts it short becomes its exit code, so that the tool can clean up.
func (c *Call) UntilSignal(body func() error) (err error) {
	if signal := c.env.Catch(func() { err = body() }); signal != 0 {
		return ExitCode(signal.ExitCode())
	}
	return err
}
