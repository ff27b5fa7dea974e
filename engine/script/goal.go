package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/spelling"
)

// Facts gives the values that `sim get` prints. An *engine.Playground is one.
type Facts interface {
	Fact(words []string) (string, error)
}

// GoalResult is a goal as it stood at one moment.
type GoalResult struct {
	Goal Goal
	Met  bool
	// Value is the fact's value, unless Err says why it has none.
	Value string
	Err   error
}

// JudgeGoals judges each of the goals now.
func JudgeGoals(goals []Goal, facts Facts) (results []GoalResult) {
	for _, g := range goals {
		value, err := facts.Fact(g.Fact)
		results = append(results, GoalResult{g, err == nil && g.Holds(value), value, err})
	}
	return results
}

// AllMet reports whether no goal is unmet.
func AllMet(results []GoalResult) bool {
	return !slices.ContainsFunc(results, func(r GoalResult) bool { return !r.Met })
}

// Holds reports whether the goal is met while its fact has this value.
func (g Goal) Holds(value string) bool {
	have, haveErr := strconv.ParseInt(value, 10, 64)
	want, wantErr := strconv.ParseInt(g.Value, 10, 64)
	numbers := haveErr == nil && wantErr == nil
	equal := value == g.Value || numbers && have == want
	switch g.Operator {
	case "=":
		return equal
	case "!=":
		return !equal
	case "<":
		return numbers && have < want
	case "<=":
		return numbers && have <= want
	case ">":
		return numbers && have > want
	case ">=":
		return numbers && have >= want
	}
	return false
}

const exampleGoal = "#: goal lag billing = 0 | Catch up"

func parseGoal(text string) (Goal, error) {
	const signs = "=!<>"
	condition, label, _ := strings.Cut(text, "|")
	from, to := strings.IndexAny(condition, signs), strings.LastIndexAny(condition, signs)+1
	if from < 0 {
		return Goal{}, errors.New("a goal needs one of the operators =, !=, <, <=, > and >=, as in: " + exampleGoal)
	}
	g := Goal{
		Fact: factWords(condition[:from]), Operator: condition[from:to],
		Value: unquote(strings.TrimSpace(condition[to:])),
		Text:  strings.ReplaceAll(strings.TrimSpace(label), `\|`, "|"),
	}
	if g.Text == "" {
		g.Text = strings.TrimSpace(condition)
	}
	if !slices.Contains([]string{"=", "!=", "<", "<=", ">", ">="}, g.Operator) {
		return g, fmt.Errorf("unknown operator %q: a goal has one of =, !=, <, <=, > and >=", g.Operator)
	}
	if err := checkFact(g.Fact); err != nil {
		return g, err
	}
	return g, g.checkValue()
}

func factWords(text string) []string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = unquote(word)
	}
	return words
}

func checkFact(words []string) error {
	if len(words) == 0 {
		return errors.New("a goal starts with a fact of sim get, as in: " + exampleGoal)
	}
	var names []string
	for _, form := range observe.FactForms() {
		name, _ := cutWord(form)
		names = append(names, name)
		if name != words[0] {
			continue
		}
		if !observe.FitsForm(words, form) {
			return errors.New("write this fact as: " + form)
		}
		return nil
	}
	return errors.New(spelling.Unknown("fact", words[0], names))
}

// checkValue refuses a value that the fact can never have.
func (g Goal) checkValue() error {
	_, notNumber := strconv.ParseInt(g.Value, 10, 64)
	orders, fact := g.Operator[0] == '<' || g.Operator[0] == '>', g.Fact[0]
	switch {
	case strings.ContainsAny(g.Value, " \t"):
		return fmt.Errorf("a goal's value is one word, not %q: put | before the goal's text", g.Value)
	case orders && fact == "state":
		return errors.New("a state is no number: compare it with = or !=")
	case orders && notNumber != nil:
		return fmt.Errorf("%s compares whole numbers, and %q is not one", g.Operator, g.Value)
	case fact == "state" && !slices.Contains(protocol.GroupStateNames(), g.Value):
		return errors.New(spelling.Unknown("state", g.Value, protocol.GroupStateNames()))
	case slices.Contains([]string{"state", "transaction", "where"}, fact) || strings.HasSuffix(fact, "config"):
	case g.Value == "-" && slices.Contains([]string{"committed", "leader", "work"}, fact):
	case notNumber != nil:
		return fmt.Errorf("%s is a whole number, and %q is not one", fact, g.Value)
	}
	return nil
}
