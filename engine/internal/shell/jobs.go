package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/list"
)

// maxJobs bounds the table of jobs. When it is full, the oldest finished job is dropped.
const maxJobs = 2 * maxTasks

// job is a pipeline in the background.
type job struct {
	number int
	source string
	tasks  []*task
	// reported is set once the job's end has been shown or waited for. It stays
	// in the table, unlisted, so that `wait PID` still finds its status.
	reported bool
}

func (j *job) done() bool {
	return !slices.ContainsFunc(j.tasks, func(t *task) bool { return !t.Done() })
}

func (j *job) includes(t *task) bool { return slices.ContainsFunc(j.tasks, t.descendsFrom) }

func (j *job) state() string {
	last := j.tasks[len(j.tasks)-1]
	switch {
	case !j.done() && last.Frozen():
		return "Stopped"
	case !j.done():
		return "Running"
	case last.EndedBy() != 0:
		return describeSignal(last.EndedBy()).ending
	case last.ExitCode() != 0:
		return "Exit " + strconv.Itoa(last.ExitCode())
	}
	return "Done"
}

func (sh *shell) startJob(stmt *syntax.Stmt) {
	tasks := sh.startStages(stagesOf(stmt), true)
	if tasks == nil {
		return
	}
	j := &job{number: 1, tasks: tasks, source: strings.TrimRight(sh.text(stmt), " \t&")}
	if listed := sh.listedJobs(); len(listed) > 0 {
		j.number = listed[len(listed)-1].number + 1
	}
	if len(sh.jobs) >= maxJobs {
		oldest := slices.IndexFunc(sh.jobs, (*job).done)
		sh.jobs = list.RemoveAt(sh.jobs, oldest)
	}
	sh.jobs = append(sh.jobs, j)
	sh.watchJob(stmt, j)
	sh.lastJob, sh.status = tasks[len(tasks)-1].pid, 0
	if sh == sh.session.root && sh.session.mode != Script {
		sh.session.console.Write(true, fmt.Appendf(nil, "[%d] %d\n", j.number, sh.lastJob))
	}
	// A terminal's shell gets a new process for each input, and a later one may wait for this job.
	// So sh.task is read when the job ends, not now.
	for _, t := range tasks {
		t.OnExit(func() { sh.task.Wake() })
	}
	sh.spendTick()
}

func (sh *shell) listedJobs() []*job {
	return list.WithoutFunc(sh.jobs, func(j *job) bool { return j.reported })
}

// findJob returns the job that %1, %%, %+, %- or %prefix names. If there is none, it prints an error.
func (sh *shell) findJob(builtin, spec string) *job {
	name := strings.TrimPrefix(spec, "%")
	listed := sh.listedJobs()
	for i := len(listed) - 1; i >= 0; i-- {
		j := listed[i]
		switch name {
		case "", "%", "+", strconv.Itoa(j.number):
			return j
		case "-":
			return listed[max(i-1, 0)]
		}
		if strings.HasPrefix(j.source, name) {
			return j
		}
	}
	sh.fail(1, "%s: %s: no such job", builtin, spec)
	return nil
}

// describeJobs returns the lines of `jobs` for the jobs that match, and marks the finished ones as reported.
func (sh *shell) describeJobs(withPID bool, matches func(*job) bool) string {
	var out strings.Builder
	listed := sh.listedJobs()
	for i, j := range listed {
		if !matches(j) {
			continue
		}
		mark, pid, suffix := "+- "[min(len(listed)-1-i, 2)], "", ""
		if withPID {
			pid = strconv.Itoa(j.tasks[0].pid)
		}
		if j.state() == "Running" {
			suffix = " &"
		}
		fmt.Fprintf(&out, "[%d]%c %s %-24s%s%s\n", j.number, mark, pid, j.state(), j.source, suffix)
		j.reported = j.done()
	}
	return out.String()
}

func (sh *shell) reportFinishedJobs() {
	if lines := sh.describeJobs(false, (*job).done); lines != "" {
		sh.session.console.Write(true, []byte(lines))
	}
}

func (sh *shell) jobsBuiltin(args []string) int {
	flags, specs, ok := sh.flags("jobs", "lprs", args)
	if !ok {
		return 2
	}
	var chosen []*job
	for _, spec := range specs {
		j := sh.findJob("jobs", spec)
		if j == nil {
			return 1
		}
		chosen = append(chosen, j)
	}
	matches := func(j *job) bool {
		return (chosen == nil || slices.Contains(chosen, j)) &&
			(!flags.has('r') || j.state() == "Running") && (!flags.has('s') || j.state() == "Stopped")
	}
	if !flags.has('p') {
		return sh.print(sh.describeJobs(flags.has('l'), matches))
	}
	for _, j := range sh.listedJobs() {
		if matches(j) && !j.done() {
			sh.print(strconv.Itoa(j.tasks[0].pid) + "\n")
		}
	}
	return 0
}

// namedJob is the job that fg, bg or disown is to act on.
func (sh *shell) namedJob(builtin string, args []string) *job {
	if len(args) > 0 {
		return sh.findJob(builtin, args[0])
	}
	if listed := sh.listedJobs(); len(listed) > 0 {
		return listed[len(listed)-1]
	}
	sh.fail(1, "%s: current: no such job", builtin)
	return nil
}

func (sh *shell) fg(args []string) int {
	if sh != sh.session.root {
		return sh.fail(1, "fg: no job control")
	}
	j := sh.namedJob("fg", args)
	if j == nil {
		return 1
	}
	sh.print(j.source + "\n")
	for _, t := range sh.machine.tasks {
		if j.includes(t) {
			t.background = false
			t.Signal(clock.Continue)
		}
	}
	j.reported = true
	sh.await(j.tasks...)
	return sh.waitFor(j)
}

func (sh *shell) bg(args []string) int {
	j := sh.namedJob("bg", args)
	if j == nil {
		return 1
	}
	sh.send(clock.Continue, j.includes)
	return sh.print(fmt.Sprintf("[%d]+ %s &\n", j.number, j.source))
}

func (sh *shell) disown(args []string) int {
	j := sh.namedJob("disown", args)
	sh.jobs = list.Remove(sh.jobs, j)
	return statusOf(j != nil)
}
