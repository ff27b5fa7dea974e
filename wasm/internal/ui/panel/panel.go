// Package panel holds what the panels share. Each panel is a package below this one, with up to four things:
//
//   - constants for its actions, which the table in package ui connects to its methods;
//   - a State, with a method for each thing that the reader can do to it;
//   - Props, which hold all that it needs to be drawn;
//   - views: plain functions from Props to nodes.
//
// A view styles through classes alone, because a strict content security policy blocks style attributes.
package panel

import (
	"slices"

	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// Env is what an action may use besides its own panel's State.
type Env struct {
	Session *session.Session
	Effects *effect.Queue
}

// Servers returns the addresses that a button's command needs now.
func (e Env) Servers() command.Servers { return ServersOf(e.Session.Cluster()) }

// ServersOf is Env.Servers for a cluster.
func ServersOf(c *cluster.Cluster) command.Servers {
	if slices.ContainsFunc(c.Brokers(), cluster.IsDown) {
		return command.AllServers
	}
	return command.FirstServer
}

// Context is the part of their Props that the picture's panels share. Do not put it in the props of a Memo,
// because the cluster changes.
type Context struct {
	text.Lang
	Cluster *cluster.Cluster
	// Focus is what the script points at.
	Focus script.Focus
	// Controls is true if the reader may act on the cluster through buttons.
	Controls bool
}

// ProductName is the same in every language.
const ProductName = "Kafka Playground"
