package shell

import (
	"errors"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/parse"
)

// The limits of one expansion, which package expand enforces as well.
const (
	maxValueBytes = 16 << 20
	maxFields     = 1 << 20
)

func (sh *shell) expansion() *expand.Config {
	config := &expand.Config{
		Env: (*environment)(sh), NoUnset: sh.options.nounset,
		CmdSubst: sh.substituteCommand, ProcSubst: sh.substituteProcess,
	}
	if !sh.options.noglob {
		config.ReadDir2 = sh.readDir
	}
	return config
}

// expansionFailed reports err, unless it is nil. As in bash, some errors then end the shell, and the
// others skip the rest of the line.
func (sh *shell) expansionFailed(err error) {
	if err == nil || sh.flow != proceeding {
		return
	}
	unset, isUnset := errors.AsType[expand.UnsetParameterError](err)
	switch {
	case guard.IsSizeError(err):
		sh.stopAtLimit(note.New("shell.limit.expansion", maxValueBytes>>20, maxFields))
	case errors.Is(err, errVariablesFull):
		sh.stopAtLimit(note.New("shell.limit.variables", maxVariableBytes>>20))
	case isUnset:
		if unset.Message == "" {
			unset.Message = "parameter null or not set"
		}
		sh.status, sh.flow = sh.fail(1, "%v", unset), exiting
	default:
		sh.status, sh.flow = sh.fail(1, "%s", wordedAsBash(err)), abandoning
		if sh.options.errexit {
			sh.flow = exiting
		}
	}
}

func wordedAsBash(err error) string {
	return strings.Replace(err.Error(), "division by zero", "division by 0", 1)
}

// expanded takes the results of a function of package expand, reports the error and charges for the text.
func (sh *shell) expanded(text string, err error) string {
	sh.expansionFailed(err)
	sh.task.Charge(textWork(text))
	return text
}

func (sh *shell) literal(word *syntax.Word) string {
	if !sh.withinBudget(word) {
		return ""
	}
	return sh.expanded(expand.Literal(sh.expansion(), word))
}

func (sh *shell) fields(words ...*syntax.Word) []string {
	for _, word := range words {
		if !sh.bracesWithinBudget(word) || !sh.withinBudget(word) {
			return nil
		}
	}
	var fields []string
	for field, err := range expand.FieldsSeq(sh.expansion(), words...) {
		if err != nil {
			sh.task.Charge(len(fields))
			sh.expansionFailed(err)
			return nil
		}
		sh.task.Charge(fieldWork + textWork(field))
		sh.countSteps(clock.WordSteps)
		fields = append(fields, field)
	}
	return fields
}

func (sh *shell) arithmetic(expr syntax.ArithmExpr) int {
	if expr == nil {
		return 0
	}
	n, err := expand.Arithm(sh.expansion(), expr)
	sh.expansionFailed(err)
	return n
}

// arithmeticCommand runs ((…)) or let. An error there fails only the command, not the rest of the line.
func (sh *shell) arithmeticCommand(name string, exprs ...syntax.ArithmExpr) int {
	n := 0
	for _, expr := range exprs {
		if expr == nil {
			continue
		}
		var err error
		n, err = expand.Arithm(sh.expansion(), expr)
		if err != nil {
			return sh.fail(1, "%s: %s", name, wordedAsBash(err))
		}
	}
	return statusOf(n != 0)
}

// evaluate reads text as an arithmetic expression.
func (sh *shell) evaluate(text string) int {
	if parse.DeepExpression(text) {
		sh.stopAtLimit(note.New("shell.limit.nesting", parse.MaxNesting))
		return 0
	}
	return sh.arithmetic(quotedWord(text))
}

func quotedWord(text string) *syntax.Word {
	return &syntax.Word{Parts: []syntax.WordPart{&syntax.SglQuoted{Value: text}}}
}
