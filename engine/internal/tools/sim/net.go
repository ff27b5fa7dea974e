package sim

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// The limits of the faults that take a number.
const (
	maxDelay       = time.Hour
	maxDroppedAcks = 1_000_000
)

func netTool(o *observe.Observer) tool.Spec {
	return tool.Spec{
		Name: "net", Summary: "Lose acknowledgements, or delay what passes between clients and brokers",
		Since: rules.Release2,
		Subcommands: []tool.Spec{
			{
				Name: "drop-ack", Summary: "Let the next produce requests be carried out, and lose their answers",
				Usage: "[--count N]", Instant: true,
				Flags: flagsWithHelp(`--count N  how many (default 1); 0 loses no more`),
				Run: func(c *tool.Call) error {
					count := wholeNumber(c.Flags, "count", 1, 0, maxDroppedAcks)
					if c.Flags.Err() == nil {
						o.Cluster.Network.AcksToDrop = int(count)
					}
					return c.Flags.Err()
				},
			},
			{
				Name: "delay", Summary: "Set the delay between clients and brokers, each way; 0 ends it",
				Usage: "DURATION", Flags: flagsWithHelp(""), Instant: true, TakesWords: true,
				Run: func(c *tool.Call) error {
					if len(c.Flags.Words) != 1 {
						return cli.Usage("give a duration, such as: sim net delay 200ms")
					}
					delay, err := parseDelay(c.Flags.Words[0])
					if err == nil {
						setDelay(o, delay)
					}
					return err
				},
			},
		},
	}
}

func setDelay(o *observe.Observer, delay time.Duration) {
	if network := o.Cluster.Network; network.Delay(1) != delay {
		for _, id := range kafka.AllBrokers() {
			network.SetDelay(id, delay)
		}
		o.Events.DelayChanged(delay)
	}
}

func parseDelay(text string) (time.Duration, error) {
	delay, err := time.ParseDuration(text)
	if err != nil || delay < 0 || delay > maxDelay || 0 < delay && delay < time.Millisecond {
		return 0, cli.Usage("give 0, or a duration with a unit from 1ms to 1h, such as 200ms or 5s, not '" + text + "'")
	}
	return delay, nil
}
