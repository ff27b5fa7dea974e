package cli

import (
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/internal/list"
)

// Args is a parsed command line. As in Kafka's tools, a value is checked only
// when it is asked for. The first fault is kept for Err.
type Args struct {
	// Words are the arguments that belong to no flag.
	Words []string
	// Given lists the flags that were used, in order.
	Given []Flag
	// Sequence has every use of a flag, in order. Only ParseShort fills it.
	Sequence []Use
	values   map[string][]string
	err      error
}

// Use is one flag on a command line, with its value.
type Use struct{ Name, Value string }

func newArgs() *Args { return &Args{values: map[string][]string{}} }

func (a *Args) add(flag Flag, values ...string) {
	if !a.Has(flag.Name) {
		a.Given = append(a.Given, flag)
	}
	a.values[flag.Name] = append(a.values[flag.Name], values...)
}

// Has reports whether any of the flags was given.
func (a *Args) Has(names ...string) bool { return a.Count(names...) > 0 }

// Count is how many of the flags were given.
func (a *Args) Count(names ...string) (n int) {
	for _, name := range names {
		if _, ok := a.values[name]; ok {
			n++
		}
	}
	return n
}

// All returns every value of the flags.
func (a *Args) All(names ...string) (values []string) {
	for _, name := range names {
		values = append(values, a.values[name]...)
	}
	return values
}

// Err is the first fault that was found in the values or by a rule.
func (a *Args) Err() error { return a.err }

// Fail records a fault, unless there is one already.
func (a *Args) Fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// String returns a flag's one value, or "".
func (a *Args) String(name string) string { return a.StringOr(name, "") }

// StringOr returns a flag's one value, or fallback.
func (a *Args) StringOr(name, fallback string) string {
	values := a.values[name]
	if len(values) == 0 {
		return fallback
	}
	if len(values) > 1 {
		a.Fail(java.Throw(java.MultipleArgumentsException,
			"Found multiple arguments for option %s, but you asked for only one", name))
	}
	return values[0]
}

// Int returns a flag's one value as a Java int, or fallback.
func (a *Args) Int(name string, fallback int) int { return int(a.number(name, 32, int64(fallback))) }

// Long returns a flag's one value as a Java long, or fallback.
func (a *Args) Long(name string, fallback int64) int64 { return a.number(name, 64, fallback) }

func (a *Args) number(name string, bits int, fallback int64) int64 {
	if len(a.values[name]) == 0 {
		return fallback
	}
	value := a.String(name)
	n, err := java.ParseInt(value, bits)
	if err != nil {
		a.Fail(java.Throw(java.OptionArgumentConversionException, "Cannot parse argument '%s' of option %s", value, name).
			Because(java.Throw("joptsimple.internal.ReflectionException", "%v", err).Because(err)))
	}
	return n
}

// Properties reads the flags' values as key=value. A bare key has an empty value.
func (a *Args) Properties(names ...string) map[string]string {
	properties := map[string]string{}
	for _, pair := range a.All(names...) {
		key, value, _ := strings.Cut(pair, "=")
		properties[key] = value
	}
	return properties
}

// Usage is a fault in how flags are combined. Kafka prints it with no class.
type Usage string

func (u Usage) Error() string { return string(u) }

// Refuse records a Usage fault if the condition holds.
func (a *Args) Refuse(condition bool, format string, args ...any) {
	if condition {
		a.Fail(Usage(fmt.Sprintf(format, args...)))
	}
}

// Require records a fault for the first of the flags that is missing.
func (a *Args) Require(names ...string) {
	for _, name := range names {
		a.Refuse(!a.Has(name), `Missing required argument "[%s]"`, name)
	}
}

// Exclude records a fault if the flag is used with any of the others.
func (a *Args) Exclude(name string, others ...string) {
	for _, other := range others {
		a.Refuse(other != name && a.Has(name) && a.Has(other), `Option "[%s]" can't be used with option "[%s]"`, name, other)
	}
}

// Except returns items without the given ones.
func Except[T comparable](items []T, without ...T) []T {
	return list.WithoutFunc(items, func(item T) bool { return slices.Contains(without, item) })
}
