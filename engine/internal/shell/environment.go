package shell

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/order"
)

// environment gives package expand the shell's variables, including special ones such as $? and $RANDOM.
type environment shell

func (e *environment) Get(name string) expand.Variable {
	sh := (*shell)(e)
	number := func(n int) expand.Variable { return text(strconv.Itoa(n)) }
	switch name {
	case "?":
		return number(sh.status)
	case "#":
		return number(len(sh.params))
	case "@", "*":
		return array(sh.params)
	case "$":
		return number(sh.session.pid)
	case "BASHPID":
		return number(sh.task.pid)
	case "!":
		if sh.lastJob == 0 {
			return expand.Variable{}
		}
		return number(sh.lastJob)
	case "0":
		return text(sh.name)
	case "RANDOM":
		return number(sh.session.random().IntN(1 << 15))
	case "SECONDS":
		return number(int((sh.task.Now() - sh.started) / time.Second))
	case "EPOCHSECONDS":
		return number(int(sh.task.UnixMilli() / 1000))
	case "EPOCHREALTIME":
		micros := clock.EpochMillis*1000 + sh.task.Now().Microseconds()
		return text(fmt.Sprintf("%d.%06d", micros/1e6, micros%1e6))
	case "PIPESTATUS":
		if sh.pipeStatus == nil {
			return array([]string{strconv.Itoa(sh.status)})
		}
		return array(strings.Fields(strings.Trim(fmt.Sprint(sh.pipeStatus), "[]")))
	}
	if user, ok := strings.CutPrefix(name, "HOME "); ok {
		return text("~" + user) // This is how expand asks for ~user. It would otherwise search the real users.
	}
	if name != "" && name[0] >= '1' && name[0] <= '9' {
		if n, err := strconv.Atoi(name); err == nil && n <= len(sh.params) {
			sh.task.Charge(len(sh.params[n-1]) / scannedPerWork)
			sh.countSteps(clock.ByteSteps * len(sh.params[n-1]))
			return text(sh.guardArithmetic(sh.params[n-1]))
		}
	}
	sh.countLookup()
	sh.countSteps(clock.ByteSteps * len(sh.values[name].Str))
	value := sh.values[name].Variable
	sh.task.Charge(lookupWork + len(value.Str)/scannedPerWork + len(value.Map)/elementsPerWork)
	return sh.guardVariable(value)
}

func (e *environment) Set(name string, value expand.Variable) error {
	return (*shell)(e).store(name, value)
}

func (e *environment) Each(visit func(string, expand.Variable) bool) {
	for _, name := range order.Keys(e.values) {
		if !visit(name, e.values[name].Variable) {
			return
		}
	}
}
