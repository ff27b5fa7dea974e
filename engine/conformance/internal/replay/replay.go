// Package replay runs the commands of a transcript on the engine.
package replay

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/conformance/internal/transcript"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/kafka/cluster"
)

// Run returns t with the outcomes of a new playground in place of its own.
func Run(t transcript.Transcript, seed uint64) (transcript.Transcript, error) {
	settings := cluster.DefaultSettings()
	for _, timer := range t.Timers {
		name, value, _ := strings.Cut(timer, "=")
		if err := settings.Set(name, value); err != nil {
			return t, err
		}
	}
	playground := hook.NewWithSettings(seed, settings).(*engine.Playground)
	defer playground.Close()
	t.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		result := playground.Run("main", step.Command+"\n")
		outcome := transcript.Outcome{Stdout: result.Stdout, Stderr: result.Stderr, Status: result.ExitCode}
		t.Steps[i].Outcome = outcome.Meaningful()
	}
	return t, nil
}
