// Package replay runs the commands of a transcript on the engine.
package replay

import (
	"errors"
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/conformance/internal/transcript"
	"kafka-playground/engine/internal/kafka/cluster"
)

// Run returns t with the outcomes of a new playground in place of its own.
func Run(t transcript.Transcript, seed uint64) (transcript.Transcript, error) {
	var err error
	playground := engine.New(seed, func(settings *cluster.Settings) {
		for _, timer := range t.Timers {
			name, value, _ := strings.Cut(timer, "=")
			err = errors.Join(err, settings.Set(name, value))
		}
	})
	defer playground.Close()
	if err != nil {
		return t, err
	}
	t.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		result := playground.Run("main", step.Command+"\n")
		outcome := transcript.Outcome{Stdout: result.Stdout, Stderr: result.Stderr, Status: result.ExitCode}
		t.Steps[i].Outcome = outcome.Meaningful()
	}
	return t, nil
}
