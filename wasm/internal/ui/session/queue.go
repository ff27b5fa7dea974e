package session

import (
	"errors"
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/internal/list"
)

// queue takes the reader's actions one at a time, so that quick clicks do what slow ones would.
type queue struct {
	waiting []queued
	// task is the command that the present action waits for, or nil.
	task *task
	// watches are the buttons' commands that may still fail, and reported is the terminal of the last that did.
	watches  []watch
	reported string
}

// queued is an action that waits for its turn.
type queued struct {
	start func()
	// call is set if the action is a call of the element's run method.
	call *call
	// urgent is true if it may pass a command that is blocked, and the actions that wait for that.
	urgent bool
	// isLine is true of a line that the reader has typed.
	isLine bool
}

type task struct {
	terminal string
	// then is called at the end, unless it is nil.
	then           func()
	isStep, isWait bool
	// behind is the interrupted command that must end before this one starts.
	behind string
	began  time.Duration
}

// Enqueue adds an action, which starts once the earlier ones have ended. Its inputs are one step of Undo.
func (s *Session) Enqueue(start func()) {
	s.Resume()
	s.queue.waiting = append(s.queue.waiting, queued{start: start})
}

// EnqueueUrgent is Enqueue for an action that a blocked command may be waiting for, such as a broker's start.
// It waits for an earlier button's command only as long as a tool usually takes. start must not call Await.
func (s *Session) EnqueueUrgent(start func()) {
	s.Resume()
	s.queue.waiting = append(s.queue.waiting, queued{start: start, urgent: true})
}

// StartQueued starts the actions whose turn has come. Call it after each message and each Tick.
func (s *Session) StartQueued() {
	q := &s.queue
	for {
		s.record()
		s.reportFailures()
		s.observer.BetweenActions()
		if len(q.waiting) == 0 || s.Mode() != Live {
			return
		}
		turn := s.whoseTurn()
		if turn < 0 {
			return
		}
		next := q.waiting[turn]
		q.waiting = list.RemoveAt(q.waiting, turn)
		s.Mark(journal.Action)
		next.start()
	}
}

// whoseTurn returns the place in the queue of the action that may start now, or -1.
func (s *Session) whoseTurn() int {
	q := &s.queue
	first := q.waiting[0]
	switch {
	case first.call != nil && first.call.whileHalted, q.task == nil && !s.shellIsAboutToFinish():
		return 0
	case q.task != nil && !q.task.isStep && s.playground.Now() > q.task.began+startTime+finishTime:
		return slices.IndexFunc(q.waiting, func(each queued) bool { return each.urgent })
	}
	return -1
}

// Await holds the queue until a terminal has ended its command or waits for the keyboard.
// It then calls then, which may be nil.
func (s *Session) Await(terminal string, then func()) {
	s.queue.task = &task{terminal: terminal, then: then, began: s.playground.Now()}
}

// Awaiting reports whether an action waits for its command.
func (s *Session) Awaiting() bool { return s.queue.task != nil }

// StepRuns reports whether that command is one of the script's steps.
func (s *Session) StepRuns() bool { return s.Awaiting() && s.queue.task.isStep }

// StepIsOverdue reports whether a step still runs, although the clock has been going flat out for a while.
func (s *Session) StepIsOverdue() bool {
	return s.StepRuns() && s.pacer.hurriedFor > hurryTime+longestFrame
}

// Waiting counts the actions that have not started.
func (s *Session) Waiting() int { return len(s.queue.waiting) }

// LineWaits reports whether one of those is a typed line.
func (s *Session) LineWaits() bool {
	return slices.ContainsFunc(s.queue.waiting, func(each queued) bool { return each.isLine })
}

// QueueIsEmpty reports whether every action has ended, so that the next would find the cluster as it is.
func (s *Session) QueueIsEmpty() bool { return !s.Awaiting() && s.Waiting() == 0 }

func (s *Session) finishTask() {
	t := s.queue.task
	if t == nil {
		return
	}
	s.record()
	if !s.InPast() {
		s.playground.StopRunawayScript(t.terminal)
	}
	state := s.Cluster().Terminal(t.terminal)
	if state.Pace >= engine.Working || t.behind != "" && state.Command == t.behind {
		return
	}
	s.queue.task = nil
	s.reportFailures()
	if t.then != nil {
		t.then()
	}
}

// Abandon drops the queue, and tells each unfinished call of the run method why.
func (s *Session) Abandon(reason string) {
	err := errors.New(reason)
	if c, ok := s.job.(*call); ok {
		s.job = nil
		c.done(engine.Result{}, err)
	}
	for _, action := range s.queue.waiting {
		if action.call != nil {
			action.call.done(engine.Result{}, err)
		}
	}
	s.queue = queue{}
}
