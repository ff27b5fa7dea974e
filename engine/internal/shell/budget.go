package shell

import (
	"math"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/parse"
)

// Package expand cannot be interrupted once it has started on a word. So this file estimates what a
// word will cost beforehand, and refuses one that would hang the page. The two limits below decide
// which commands fail, so old links depend on them.

const (
	// maxOperatorCost limits ${x/…} and ${x#…}: the length of x times the length of the pattern.
	maxOperatorCost = 1 << 25
	// matchCost is what matching costs for each byte of text, however short the pattern.
	matchCost = 15
)

// withinBudget charges the work of a word's operators, such as ${x#…}, and reports whether the word may
// be expanded. If an operator passes maxOperatorCost, it ends the shell.
func (sh *shell) withinBudget(word *syntax.Word) bool {
	if word == nil {
		return true
	}
	for _, part := range word.Parts {
		ok := true
		switch part := part.(type) {
		case *syntax.DblQuoted:
			ok = sh.withinBudget(&syntax.Word{Parts: part.Parts})
		case *syntax.ParamExp:
			ok = sh.operatorWithinBudget(part)
		}
		if !ok {
			return false
		}
	}
	return true
}

func (sh *shell) operatorWithinBudget(part *syntax.ParamExp) bool {
	var glob *syntax.Word
	switch {
	case part.Param == nil:
		return true
	case part.Slice != nil:
		sh.task.Charge(len(sh.values[part.Param.Value].Str) / heldBytesPerWork)
		return true
	case part.Repl != nil:
		glob = part.Repl.Orig
		if !sh.withinBudget(part.Repl.With) {
			return false
		}
	case part.Exp == nil:
		return true
	case strings.ContainsAny(part.Exp.Op.String(), "#%^,"):
		glob = part.Exp.Word
	default:
		return sh.withinBudget(part.Exp.Word)
	}
	texts, bytes := sh.operandSize(part)
	globBytes := sh.estimateBytes(glob)
	if (bytes+texts)*(matchCost+globBytes) > maxOperatorCost {
		sh.stopAtLimit(note.New("shell.limit.operator", maxOperatorCost/(matchCost+1)>>20))
		return false
	}
	sh.task.Charge(operatorWork(texts, bytes, globBytes))
	return sh.withinBudget(glob)
}

// operandSize returns how many texts an operator works on, and an upper bound of their total length.
func (sh *shell) operandSize(part *syntax.ParamExp) (texts, bytes int) {
	name := part.Param.Value
	if part.Excl {
		name, _, _ = strings.Cut(sh.values[name].Str, "[")
	}
	v := sh.values[name]
	index, _ := part.Index.(*syntax.Word)
	all := name == "@" || name == "*" || index != nil && (index.Lit() == "@" || index.Lit() == "*")
	list := v.List
	if n, err := strconv.Atoi(name); err == nil && n > 0 && n <= len(sh.params) {
		return 1, len(sh.params[n-1])
	} else if name == "@" || name == "*" {
		list = sh.params
	}
	texts, bytes = 1, len(v.Str)
	add := func(element string) {
		if all {
			texts, bytes = texts+1, bytes+len(element)
		} else {
			bytes = max(bytes, len(element))
		}
	}
	for _, element := range list {
		add(element)
	}
	for _, element := range v.Map {
		add(element)
	}
	sh.task.Charge(len(list)/scannedPerWork + len(v.Map))
	return texts, bytes
}

// estimateBytes estimates how long a word will be once it is expanded.
func (sh *shell) estimateBytes(word *syntax.Word) (bytes int) {
	if word == nil {
		return 1
	}
	for node := range syntax.Preorder(word) {
		switch node := node.(type) {
		case *syntax.Lit:
			bytes += len(node.Value)
		case *syntax.SglQuoted:
			bytes += len(node.Value)
		case *syntax.ParamExp:
			if node.Param != nil && node.Slice == nil && !node.Length {
				_, n := sh.operandSize(node)
				bytes += n
			}
		}
	}
	return bytes
}

// bracesWithinBudget reports whether a word's braces may be expanded, and ends the shell if not.
// It counts the words without making them, so {1..999999999} is refused at once.
func (sh *shell) bracesWithinBudget(word *syntax.Word) bool {
	split := *word
	if lit := word.Lit(); lit != "" && !strings.Contains(lit, "{") || !syntax.SplitBraces(&split) {
		return true
	}
	switch words, depth := countBraces(&split); {
	case words > maxFields:
		sh.expansionFailed(guard.ErrTooLarge)
	case depth > parse.MaxNesting:
		sh.stopAtLimit(note.New("shell.limit.nesting", parse.MaxNesting))
	default:
		return true
	}
	return false
}

// countBraces returns how many words a word's braces make, and how deeply expand recurses to make
// them. It recurses for braces that follow each other, as in {a,b}{c,d}, as well as for nested ones.
func countBraces(word *syntax.Word) (words float64, depth int) {
	words = 1
	for _, part := range word.Parts {
		braces, ok := part.(*syntax.BraceExp)
		if !ok {
			continue
		}
		choices, deepest := 0.0, 0
		bounds := [3]float64{}
		for i, element := range braces.Elems {
			if braces.Sequence {
				bounds[i], _ = strconv.ParseFloat(element.Lit(), 64) // A range of letters is short, and counts as 1.
				continue
			}
			n, d := countBraces(element)
			choices, deepest = choices+n, max(deepest, d)
		}
		if braces.Sequence {
			choices = math.Floor(math.Abs(bounds[1]-bounds[0])/max(math.Abs(bounds[2]), 1)) + 1
		}
		words, depth = words*choices, depth+1+deepest
	}
	return words, depth
}
