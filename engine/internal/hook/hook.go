// Package hook lets this module's own packages use parts of a Playground that are not in its public
// API. Package engine sets each hook when it is initialized.
package hook

import (
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/terminal"
)

// StartWatched starts a script in the named terminal, and calls watch as each top-level command starts. The
// playground is an *engine.Playground and the run an *engine.Run, which this package cannot name without an
// import cycle.
var StartWatched func(playground any, name, script string, sink terminal.Sink, watch shell.Watch) (run any)

// WatchTwin lets prepare set the Sink and the Watch of the next input that the playground's twin gets, if it has
// one. text is that input as the twin gets it.
var WatchTwin func(playground any, prepare func(script *terminal.Script, text string))

// Definitions returns commands that give a new shell the variables and functions of the named terminal.
var Definitions func(playground any, name string) string

// NewWithSettings returns an *engine.Playground whose brokers have other timers than Kafka's defaults.
// The settings are not journalled, so this is only for tests.
var NewWithSettings func(seed uint64, settings cluster.Settings) any
