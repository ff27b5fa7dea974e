package shell

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/list"
)

// ownJobs returns the jobs that this process started. A subshell lists its parent's too, but cannot wait for them.
func (sh *shell) ownJobs() []*job {
	return list.WithoutFunc(sh.jobs, func(j *job) bool { return j.tasks[0].parent.pid != sh.task.pid })
}

func (sh *shell) waitFor(j *job) int {
	for !j.done() {
		sh.task.Park(clock.Never)
	}
	j.reported = true
	return pipelineStatus(j.tasks, sh.options.pipefail)
}

func (sh *shell) wait(args []string) (status int) {
	flags, targets, ok := sh.flags("wait", "n", args)
	switch {
	case !ok:
		return 2
	case flags.has('n') && len(targets) > 0:
		return sh.unsupported("wait -n PID")
	case flags.has('n'):
		return sh.waitForNext()
	case len(targets) == 0:
		for _, j := range sh.ownJobs() {
			sh.waitFor(j)
		}
	}
	for _, target := range targets {
		status = sh.waitForTarget(target)
	}
	return status
}

func (sh *shell) waitForTarget(target string) int {
	if strings.HasPrefix(target, "%") {
		if j := sh.findJob("wait", target); j != nil && slices.Contains(sh.ownJobs(), j) {
			return sh.waitFor(j)
		}
		return 127
	}
	pid, err := strconv.Atoi(target)
	if err != nil {
		return sh.fail(1, "wait: `%s': not a pid or valid job spec", target)
	}
	for _, j := range sh.ownJobs() {
		if slices.ContainsFunc(j.tasks, func(t *task) bool { return t.pid == pid }) {
			return sh.waitFor(j)
		}
	}
	return sh.fail(127, "wait: pid %d is not a child of this shell", pid)
}

func (sh *shell) waitForNext() int {
	pending := slices.DeleteFunc(sh.ownJobs(), func(j *job) bool { return j.reported })
	for len(pending) > 0 {
		if i := slices.IndexFunc(pending, (*job).done); i >= 0 {
			return sh.waitFor(pending[i])
		}
		sh.task.Park(clock.Never)
	}
	return 127
}
