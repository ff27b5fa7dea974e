package parse

import (
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// DeepExpression reports whether text passes a limit when it is read as arithmetic.
func DeepExpression(text string) bool {
	if len(text) <= MaxNesting {
		return false
	}
	_, err := Script("((" + text + "))")
	return errors.Is(err, ErrTooDeep) || errors.Is(err, ErrTooLong) || errors.Is(err, ErrTooMany)
}

func isArithmetic(node syntax.Node) bool {
	switch node.(type) {
	case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause, syntax.ArithmExpr:
		return true
	}
	return false
}

// tooDeep reports whether a tree passes MaxNesting or maxChain, given the depths at its root.
// Quoted text within arithmetic is measured too, because it will be parsed as an expression.
func tooDeep(root syntax.Node, nesting, chain int) (deep bool) {
	if nesting > MaxNesting || chain > maxChain {
		return true
	}
	syntax.Walk(root, func(node syntax.Node) bool {
		if deep || node == root {
			return !deep
		}
		switch node := node.(type) {
		case *syntax.IfClause:
			if parent, ok := root.(*syntax.IfClause); ok && parent.Else == node {
				deep = tooDeep(node, nesting, chain+1)
			} else {
				deep = tooDeep(node, nesting+1, chain)
			}
		case *syntax.Subshell, *syntax.Block, *syntax.WhileClause, *syntax.ForClause, *syntax.CaseClause,
			*syntax.CmdSubst, *syntax.ProcSubst, *syntax.ParamExp, *syntax.ArithmExp, *syntax.ParenArithm,
			*syntax.ParenTest, *syntax.UnaryArithm, *syntax.UnaryTest, *syntax.TimeClause, *syntax.CoprocClause:
			deep = tooDeep(node, nesting+1, chain)
		case *syntax.BinaryCmd, *syntax.BinaryArithm, *syntax.BinaryTest,
			*syntax.FuncDecl, *syntax.ArithmCmd, *syntax.LetClause:
			deep = tooDeep(node, nesting, chain+1)
		case *syntax.Word:
			deep = !isDocument(node) && braceDepth(node) > MaxNesting
			return !deep
		case *syntax.SglQuoted:
			deep = isArithmetic(root) && DeepExpression(node.Value)
		case *syntax.DblQuoted:
			deep = isArithmetic(root) && DeepExpression((&syntax.Word{Parts: node.Parts}).Lit())
			return !deep
		default:
			return true
		}
		return false
	})
	return deep
}

// isDocument reports whether a word is a here-document, whose braces are text.
func isDocument(word *syntax.Word) bool {
	if len(word.Parts) == 0 {
		return false
	}
	last, ok := word.Parts[len(word.Parts)-1].(*syntax.Lit)
	return ok && strings.HasSuffix(last.Value, "\n")
}

func braceDepth(word *syntax.Word) (deepest int) {
	depth := 0
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			for _, c := range []byte(lit.Value) {
				switch c {
				case '{':
					depth++
					deepest = max(deepest, depth)
				case '}':
					depth = max(depth-1, 0)
				}
			}
		}
	}
	return deepest
}
