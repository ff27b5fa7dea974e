package sim

import (
	"strconv"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// brokerTool breaks and mends brokers. Asking for what is so already succeeds, with a note.
func brokerTool(servers *cluster.Cluster) tool.Spec {
	verb := func(name, summary string, act func(*tool.Call, *cluster.Server) error) tool.Spec {
		return tool.Spec{
			Name: name, Summary: summary, Usage: "ID", Flags: flagsWithHelp(""), Instant: true, TakesWords: true,
			Run: func(c *tool.Call) error {
				words := c.Flags.Words
				if len(words) != 1 {
					return cli.Usage("give one broker's id, such as: sim broker " + name + " 2")
				}
				s, err := findServer(servers, words[0])
				if err != nil {
					return err
				}
				return act(c, s)
			},
		}
	}
	return tool.Spec{
		Name: "broker", Summary: "Stop, crash, freeze, isolate or slow a broker, and mend it", Since: rules.Release2,
		Subcommands: []tool.Spec{
			verb("stop", "Shut a broker down cleanly, and wait until it has ended", stopBroker),
			verb("kill", "Crash a broker; what it has written survives", crashWith((*cluster.Server).Kill)),
			verb("powercut", "Crash a broker, and lose what it has not flushed", crashWith((*cluster.Server).PowerCut)),
			verb("start", "Start a broker, and wait until the controller has taken it back", startBroker),
			verb("freeze", "Suspend a broker, as SIGSTOP does", freezeBroker),
			verb("thaw", "Let a frozen broker go on", thawBroker),
			verb("isolate", "Cut a broker off from the others and the controller, but not from clients", isolate(true)),
			verb("reconnect", "End a broker's isolation", isolate(false)),
			slowTool(servers),
		},
	}
}

func findServer(servers *cluster.Cluster, word string) (*cluster.Server, error) {
	id, err := strconv.Atoi(word)
	if err != nil || id < 1 || id > kafka.Brokers {
		return nil, cli.Usage("there is no broker '" + word + "'; the brokers are 1, 2 and 3")
	}
	return servers.Server(id), nil
}

func isDown(s *cluster.Server) bool { return !s.HasProcess() && s.State != broker.Starting }

// waitWhile blocks, with the front end fast-forwarding, as it does through a tool's start.
func waitWhile(c *tool.Call, s *cluster.Server, holds func() bool) {
	defer c.Hurry()()
	for holds() {
		c.WaitOn(&s.Settled)
	}
}

func stopBroker(c *tool.Call, s *cluster.Server) error {
	if isDown(s) {
		c.Note(note.New("broker-is-down", s.ID))
	}
	s.Stop()
	waitWhile(c, s, func() bool { return s.State == broker.Stopping })
	return nil
}

func crashWith(crash func(*cluster.Server)) func(*tool.Call, *cluster.Server) error {
	return func(c *tool.Call, s *cluster.Server) error {
		if isDown(s) {
			c.Note(note.New("broker-is-down", s.ID))
		}
		crash(s)
		return nil
	}
}

func startBroker(c *tool.Call, s *cluster.Server) error {
	waitWhile(c, s, func() bool { return s.State == broker.Stopping })
	switch s.State {
	case broker.Running:
		c.Note(note.New("broker-is-running", s.ID))
		return nil
	case broker.Frozen:
		return note.New("broker-is-frozen", s.ID)
	}
	s.Start()
	waitWhile(c, s, func() bool { return s.State == broker.Starting && !s.Isolated })
	switch {
	case s.State == broker.Starting:
		return note.New("broker-cannot-register", s.ID)
	case !s.HasProcess():
		return note.New("broker-ended-starting", s.ID)
	}
	return nil
}

func freezeBroker(c *tool.Call, s *cluster.Server) error {
	switch s.State {
	case broker.Running:
		s.Freeze()
	case broker.Frozen:
		c.Note(note.New("broker-is-frozen", s.ID))
	default:
		return note.New("broker-not-running", s.ID)
	}
	return nil
}

func thawBroker(c *tool.Call, s *cluster.Server) error {
	if s.State != broker.Frozen {
		c.Note(note.New("broker-not-frozen", s.ID))
	}
	s.Thaw()
	return nil
}

func isolate(isolated bool) func(*tool.Call, *cluster.Server) error {
	return func(c *tool.Call, s *cluster.Server) error {
		if !isolated && !s.Isolated {
			c.Note(note.New("broker-not-isolated", s.ID))
		}
		s.SetIsolated(isolated)
		return nil
	}
}

func slowTool(servers *cluster.Cluster) tool.Spec {
	return tool.Spec{
		Name: "slow", Summary: "Make each of a broker's fetches from leaders take some time; 0 ends that",
		Usage: "ID DURATION", Flags: flagsWithHelp(""), Instant: true, TakesWords: true,
		Run: func(c *tool.Call) error {
			words := c.Flags.Words
			if len(words) != 2 {
				return cli.Usage("give a broker's id and a duration, such as: sim broker slow 2 5s")
			}
			s, err := findServer(servers, words[0])
			if err != nil {
				return err
			}
			delay, err := parseDelay(words[1])
			if err == nil {
				s.SetSlow(delay)
			}
			return err
		},
	}
}
