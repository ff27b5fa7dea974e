// Package container shows each broker as a container of the shell's machine: something that docker can stop
// and start, with a log and a folder of files. Like sim, it sees the cluster's true state.
package container

import (
	"fmt"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/tools/sim"
	"kafka-playground/engine/internal/tools/tool"
)

type server struct {
	*cluster.Server
	observer *observe.Observer
}

// Brokers lists the containers in the order of the brokers' ids.
func Brokers(o *observe.Observer) (all []command.Server) {
	for _, s := range o.Cluster.Servers() {
		all = append(all, server{s, o})
	}
	return all
}

func (s server) Info() command.ContainerInfo {
	const machineWentDown = 255
	_, port, _ := strings.Cut(kafka.Address(s.ID), ":")
	info := command.ContainerInfo{
		ID: fmt.Sprintf("cafca%07d", s.ID), Name: "kafka-" + strconv.Itoa(s.ID), Image: "apache/kafka:4.4.0",
		State: command.Running, Since: s.StartedAt, Output: s.observer.ServerLogs.Of(s.ID),
	}
	switch s.State {
	case broker.Starting:
		info.Since = s.Since
	case broker.Frozen:
		info.State = command.Paused
	case broker.Stopped:
		info.ExitCode = clock.Terminate.ExitCode()
	case broker.Crashed:
		info.ExitCode = clock.Kill.ExitCode()
	case broker.PoweredOff:
		info.ExitCode = machineWentDown
	}
	if info.ExitCode != 0 {
		info.State, info.Since = command.Exited, s.Since
	} else {
		info.Ports = "0.0.0.0:" + port + "->" + port + "/tcp"
	}
	return info
}

func (server) Defaults() map[string]string { return config.BrokerBehaviour() }

// Control runs `sim broker`, whose verbs are the actions' names. It needs no clients.
func (s server) Control(env *command.Env, action command.Action) int {
	inner := *env
	inner.Args = []string{"broker", string(action), strconv.Itoa(s.ID)}
	return sim.Tool(s.observer).Program(tool.Services{}).Run(&inner)
}
