package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/internal/quote"
)

// simple runs a simple command: assignments, words and redirections.
func (sh *shell) simple(call *syntax.CallExpr, redirections []*syntax.Redirect, last bool) {
	if wasAlias := sh.expandAlias(call, redirections, last); wasAlias {
		return
	}
	sh.substituted = false
	args := sh.fields(call.Args...)
	if sh.flow != proceeding {
		return
	}
	if len(args) == 0 {
		sh.assignAll(call.Assigns, redirections)
		return
	}
	if len(call.Assigns) > 0 {
		outer := scope{}
		defer sh.restore(outer)
		for _, a := range call.Assigns {
			value := sh.assignedValue(a)
			sh.hide(outer, a.Name.Value)
			sh.export(a.Name.Value, value)
		}
	}
	if sh.options.xtrace {
		sh.trace(args)
	}
	if sh.flow == proceeding {
		lasting := last || slices.Equal(args, []string{"exec"})
		sh.withRedirections(redirections, lasting, func() { sh.call(args, last) })
		sh.checkStatus()
	}
}

// assignAll runs a command that has only assignments. Its status is that of its last $(…), if it has one.
func (sh *shell) assignAll(assigns []*syntax.Assign, redirections []*syntax.Redirect) {
	for _, a := range assigns {
		if sh.flow == proceeding {
			sh.assign(a)
		}
	}
	status := 0
	if sh.substituted {
		status = sh.status
	}
	if ok := sh.withRedirections(redirections, false, func() {}); !ok {
		status = 1
	}
	sh.finish(status)
}

func (sh *shell) trace(args []string) {
	line := []string{"+"}
	for _, arg := range args {
		line = append(line, quote.AsTrace(arg))
	}
	sh.printError(strings.Join(line, " ") + "\n")
}

// call runs a function, a builtin or a program.
func (sh *shell) call(args []string, last bool) {
	if f, ok := sh.functions[args[0]]; ok {
		sh.callFunction(f, args[1:], last)
	} else {
		sh.callCommand(args, last)
	}
}

// callCommand runs a builtin or a program.
func (sh *shell) callCommand(args []string, last bool) {
	b := findBuiltin(args[0])
	if b == nil {
		sh.external(args, last)
		return
	}
	sh.interruptibly(func() {
		status := b(sh, args[1:])
		sh.pipeStatus = nil
		if sh.flow == proceeding {
			sh.status = status
		}
	})
	sh.spendTick()
}

func (sh *shell) callFunction(f function, args []string, last bool) {
	sh.spendTick()
	params, locals, source := sh.params, sh.locals, sh.source
	sh.params, sh.locals, sh.source = args, scope{}, f.source
	defer func() {
		sh.restore(sh.locals)
		sh.params, sh.locals, sh.source = params, locals, source
	}()
	sh.untilReturn(func() {
		// The call and the braces of its body count as one level of nesting, not two.
		if block, ok := f.body.Cmd.(*syntax.Block); ok {
			sh.nest(func() { sh.withRedirections(f.body.Redirs, last, func() { sh.list(block.Stmts, last) }) })
		} else {
			sh.nest(func() { sh.statement(f.body, last) })
		}
	})
}

// untilReturn runs body, which `return` may end.
func (sh *shell) untilReturn(body func()) {
	sh.returnable++
	defer func() { sh.returnable-- }()
	body()
	if sh.flow == returning {
		sh.flow = proceeding
	}
}
