// Command lintheaders reports each `if` or `switch` under the current folder whose header assigns or acts.
// A header may only declare, with `:=`, because a reader who skims the condition would miss any other effect.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"strings"
)

func main() {
	offenders, err := findOffenders(os.DirFS("."))
	for _, position := range offenders {
		fmt.Printf("%s: this header may only declare (:=); give the statement a line of its own\n", position)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "lintheaders:", err)
	}
	if err != nil || len(offenders) > 0 {
		os.Exit(1)
	}
}

// findOffenders reads every Go file, whatever its build constraints.
func findOffenders(tree fs.FS) (offenders []token.Position, err error) {
	positions := token.NewFileSet()
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case entry.IsDir() || !strings.HasSuffix(name, ".go"):
			return nil
		}
		source, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if header := headerOf(node); header != nil && !declares(header) {
				offenders = append(offenders, positions.Position(header.Pos()))
			}
		}
		return nil
	})
	return offenders, err
}

// headerOf returns the statement before the semicolon of an `if` or a `switch`, or nil.
func headerOf(node ast.Node) ast.Stmt {
	switch s := node.(type) {
	case *ast.IfStmt:
		return s.Init
	case *ast.SwitchStmt:
		return s.Init
	case *ast.TypeSwitchStmt:
		return s.Init
	}
	return nil
}

func declares(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE
}
