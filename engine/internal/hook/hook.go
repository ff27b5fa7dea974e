// Package hook lets this module's own packages use parts of a Playground that are not in its public
// API. Package engine sets each hook when it is initialized.
package hook

import (
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/terminal"
)

// RunWatched runs a script to its end in the named terminal, and calls watch as each top-level command
// starts. The playground is an *engine.Playground, which this package cannot name without an import cycle.
var RunWatched func(playground any, name, script string, sink terminal.Sink, watch shell.Watch)

// NewWithSettings returns an *engine.Playground whose brokers have other timers than Kafka's defaults.
// The settings are not journalled, so this is only for tests.
var NewWithSettings func(seed uint64, settings cluster.Settings) any
