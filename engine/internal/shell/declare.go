package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// declare runs declare, typeset, local, export or readonly.
func (sh *shell) declare(clause *syntax.DeclClause) (status int) {
	variant := clause.Variant.Value
	if variant == "local" && sh.locals == nil {
		return sh.fail(1, "local: can only be used in a function")
	}
	flags := map[string]string{"export": "xg", "readonly": "rg"}[variant]
	named := false
	for _, arg := range clause.Args {
		if arg.Name != nil {
			named = true
			status |= sh.declareOne(variant, flags, arg)
			continue
		}
		for _, field := range sh.fields(arg.Value) {
			name, value, hasValue := strings.Cut(field, "=")
			switch {
			case field == "--":
			case strings.HasPrefix(field, "-"):
				if strings.Trim(field[1:], "aAixrgf") != "" || strings.Contains(field, "f") && variant != "export" {
					return sh.unsupported(variant + " " + field)
				}
				flags += field[1:]
			case !syntax.ValidName(name):
				named, status = true, sh.fail(1, "%s: `%s': not a valid identifier", variant, field)
			default:
				named = true
				assignment := &syntax.Assign{Name: &syntax.Lit{Value: name}, Value: quotedWord(value), Naked: !hasValue}
				status |= sh.declareOne(variant, flags, assignment)
			}
		}
	}
	switch {
	case named:
		return status
	case variant == "export":
		return sh.printExported(func(name, value string) string { return "declare -x " + name + "=" + strconv.Quote(value) })
	}
	return sh.unsupported(variant + " -p")
}

func (sh *shell) declareOne(variant, flags string, a *syntax.Assign) int {
	name := a.Name.Value
	has := func(flag string) bool { return strings.Contains(flags, flag) }
	if has("f") {
		return 0 // There is nothing to export: `bash -c` sees all functions anyway.
	}
	if sh.values[name].ReadOnly && !a.Naked {
		return sh.fail(1, "%s: %s: readonly variable", variant, name)
	}
	if a.Value != nil && !a.Naked {
		// The value is expanded first, because in `local x=$x` it reads the outer x.
		early := *a
		early.Value = quotedWord(sh.assignedValue(a))
		a = &early
	}
	v := sh.values[name]
	if _, isLocal := sh.locals[name]; sh.locals != nil && !has("g") && !isLocal {
		sh.hide(sh.locals, name)
		v = variable{Variable: expand.Variable{Local: true, Exported: v.Exported}}
	}
	switch {
	case v.Set:
	case has("A"):
		v.Kind = expand.Associative
	case has("a"):
		v.Kind = expand.Indexed
	case has("i"):
		v.Kind = expand.String
	}
	v.integer, v.Exported = v.integer || has("i"), v.Exported || has("x")
	sh.put(name, v)
	if !a.Naked && sh.flow == proceeding {
		sh.assign(a)
	}
	if has("r") {
		v = sh.values[name]
		v.ReadOnly = true
		sh.put(name, v)
	}
	return 0
}

func (sh *shell) printExported(format func(name, value string) string) int {
	return sh.print(sh.exported(format))
}

// exported has a line for each exported variable.
func (sh *shell) exported(format func(name, value string) string) string {
	var out strings.Builder
	for name, v := range (*environment)(sh).Each {
		if v.Exported && v.Set && v.Kind == expand.String {
			out.WriteString(format(name, v.Str) + "\n")
		}
	}
	return out.String()
}

// export sets a variable for the commands that the shell starts.
func (sh *shell) export(name, value string) {
	sh.assignString(name, value)
	v := sh.values[name]
	v.Exported = true
	sh.put(name, v)
}

func (sh *shell) unset(args []string) (status int) {
	flags, names, ok := sh.flags("unset", "fv", args)
	if !ok {
		return 2
	}
	for _, name := range names {
		base, key, isElement := strings.Cut(strings.TrimSuffix(name, "]"), "[")
		v, exists := sh.values[base]
		switch {
		case flags.has('f') || !exists && !flags.has('v'):
			delete(sh.functions, name)
		case v.ReadOnly:
			status = sh.fail(1, "unset: %s: cannot unset: readonly variable", base)
		case isElement:
			sh.unsetElement(base, key)
		default:
			sh.put(name, variable{})
		}
	}
	return status
}
