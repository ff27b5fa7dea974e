package shell

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kafka-playground/engine/internal/backlog"
	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/docker"
	"kafka-playground/engine/internal/shell/tutorial"
	"kafka-playground/internal/list"
)

const (
	// stopTimeout is how long docker stop waits before it kills.
	stopTimeout = 10 * time.Second
	// exitedKept is how many named runs are remembered after their end.
	exitedKept = 20
	// maxContainerName bounds a name and an image, which docker ps repeats.
	maxContainerName = 255
)

// namedRun is a command that `docker run` has started with --name or -d, so that docker's other verbs can reach it.
type namedRun struct {
	plan   tutorial.Plan
	id     string
	task   *task
	since  time.Duration
	output *backlog.Backlog
	ended  clock.Waiters
}

// runNamed lets a name be used again once its run has ended, as if that had had --rm.
func (sh *shell) runNamed(plan tutorial.Plan) int {
	m, id := sh.machine, fmt.Sprintf("c%010xd", sh.task.pid)
	plan.Name = cmp.Or(plan.Name, id)
	switch {
	case max(len(plan.Name), len(plan.Image)) > maxContainerName:
		return sh.toolError(125, "docker: a name or an image has at most %d characters", maxContainerName)
	case slices.ContainsFunc(m.named, func(r *namedRun) bool { return r.plan.Name == plan.Name && !r.task.Done() }):
		return sh.toolError(125, "docker: Error response from daemon: Conflict. The container name %q is already in use.",
			"/"+plan.Name)
	}
	m.forgetRun(plan.Name)
	run := &namedRun{plan: plan, id: id}
	if !plan.Detached {
		run.follow(sh.task)
	} else if ok := run.detach(sh); !ok {
		return 1
	}
	m.named = append(m.named, run)
	if _, isRead := sh.fds.get(1).(*pipeEnd); plan.Detached && isRead { // as in id=$(docker run -d …)
		return sh.print(id + "\n")
	} else if plan.Detached {
		return 0
	}
	return sh.launchInner(plan.Command)
}

// forgetRun drops a run by its name, and the oldest of those that have ended.
func (m *Machine) forgetRun(name string) {
	exited := 0
	for i := len(m.named) - 1; i >= 0; i-- {
		run := m.named[i]
		if run.task.Done() {
			exited++
		}
		if run.plan.Name == name || run.task.Done() && exited > exitedKept {
			m.named = list.RemoveAt(m.named, i)
		}
	}
}

func (r *namedRun) detach(sh *shell) (ok bool) {
	if r.output == nil {
		r.output = &backlog.Backlog{}
	}
	out := backlogWriter{output: r.output}
	t := sh.fork(descriptors{{0, device{}}, {1, out}, {2, out}}, true, func(child *shell) {
		child.exportAll(r.plan.Exports)
		child.launchInner(r.plan.Command)
	})
	if t != nil {
		r.follow(t)
	}
	return t != nil
}

func (r *namedRun) follow(t *task) {
	r.task, r.since = t, t.Now()
	t.OnExit(func() {
		r.since = t.Now()
		r.ended.WakeAll()
		if r.output != nil {
			r.output.Changed.WakeAll()
		}
	})
}

type backlogWriter struct {
	closed
	output *backlog.Backlog
}

func (w backlogWriter) write(_ *task, p []byte) error {
	w.output.Add(p)
	return nil
}

// containers lists all that docker can name.
func (sh *shell) containers() docker.Containers {
	all := docker.Containers{Servers: sh.machine.Servers, Remove: sh.machine.forgetRun}
	for _, run := range sh.machine.named {
		all.Runs = append(all.Runs, runContainer{run, sh})
	}
	return all
}

// runContainer implements command.Container for the shell that runs docker.
type runContainer struct {
	*namedRun
	sh *shell
}

func (c runContainer) Info() command.ContainerInfo {
	info := command.ContainerInfo{
		ID: c.id, Name: c.plan.Name, Image: c.plan.Image, State: command.Running, Since: c.since, Output: c.output,
	}
	if c.task.Done() {
		info.State, info.ExitCode = command.Exited, c.task.ExitCode()
	} else if c.task.Frozen() {
		info.State = command.Paused
	}
	return info
}

func (c runContainer) Control(env *command.Env, action command.Action) int {
	target := c.task
	send := func(s clock.Signal) { c.sh.send(s, func(t *task) bool { return t.descendsFrom(target) }) }
	switch {
	case action == command.Start:
		return statusOf(!target.Done() || c.detach(c.sh))
	case target.Done() && (action == command.Freeze || action == command.Thaw):
		env.Note(note.New("shell.container-exited", c.plan.Name))
		return 1
	case action == command.Freeze:
		send(clock.Stop)
		return 0
	case action == command.Thaw:
		send(clock.Continue)
		return 0
	case action == command.Kill:
		send(clock.Kill)
	default:
		send(clock.Terminate)
		send(clock.Continue)
		timeout := c.sh.machine.clock.NewTimer(func() { send(clock.Kill) })
		timeout.After(stopTimeout)
		defer timeout.Stop()
	}
	for !target.Done() {
		c.ended.Wait(env.Process)
	}
	return 0
}
