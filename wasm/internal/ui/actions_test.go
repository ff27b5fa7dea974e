package ui

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"kafka-playground/wasm/internal/ui/text"
)

// listedPackage is part of what `go list -json` prints.
type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
	DepOnly                 bool
}

// listPackages lists the front end's packages and their dependencies, with their compiled types.
var listPackages = sync.OnceValues(func() (packages []listedPackage, err error) {
	output, err := exec.Command("go", "list", "-json", "-export", "-deps", "./...").Output()
	for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); {
		var p listedPackage
		err = decoder.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
})

// constantsOf returns every constant of a type, such as "text.ID", in the front end's source, with its position.
// Those are all the values that the type can have, so it fails wherever one is computed, except in exempt packages.
func constantsOf(t *testing.T, typeName string, exempt ...string) map[string]token.Position {
	packages, err := listPackages()
	if err != nil {
		t.Fatal(err)
	}
	positions, found := token.NewFileSet(), map[string]token.Position{}
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", func(importPath string) (io.ReadCloser, error) {
		return os.Open(packages[slices.IndexFunc(packages, func(p listedPackage) bool { return p.ImportPath == importPath })].Export)
	})}
	for _, p := range packages {
		if p.DepOnly || slices.Contains(exempt, path.Base(p.ImportPath)) {
			continue
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := config.Check(p.ImportPath, positions, files, info); err != nil {
			t.Fatal(err)
		}
		for expr, v := range info.Types {
			if !v.IsValue() || types.TypeString(types.Unalias(v.Type), (*types.Package).Name) != typeName {
				continue
			}
			call, isCall := expr.(*ast.CallExpr)
			_, isSum := expr.(*ast.BinaryExpr)
			if v.Value != nil {
				found[constant.StringVal(v.Value)] = positions.Position(expr.Pos())
			} else if isSum || isCall && info.Types[call.Fun].IsType() {
				t.Errorf("%s computes a %s", positions.Position(expr.Pos()), typeName)
			}
		}
	}
	if len(found) == 0 {
		t.Fatalf("found no %s", typeName)
	}
	return found
}

func TestEveryActionInTheSourceIsInTheTable(t *testing.T) {
	for action, position := range constantsOf(t, "action.Action") {
		if !slices.Contains(Actions(), Action(action)) {
			t.Errorf("%s: the table lacks %q", position, action)
		}
	}
}

func TestAnUnknownActionIsAnError(t *testing.T) {
	if err := driveLab(t).m.Update(Message{Action: "nxet"}); err == nil || !strings.Contains(err.Error(), "nxet") {
		t.Errorf("got %v", err)
	}
}

// Package text tests that the languages have the same ids, so it is enough to look in English.
func TestEveryMessageInTheSourceExists(t *testing.T) {
	exists := func(id string, position token.Position) {
		if id != "" && !text.Has(text.ID(id)) {
			t.Errorf("%s: there is no message %q", position, id)
		}
	}
	for id, position := range constantsOf(t, "text.ID", "text") {
		exists(id, position)
	}
	for id, position := range constantsOf(t, "text.Plural", "text") {
		exists(id, position)
		exists(id+".one", position)
	}
	// The page's JavaScript chooses these.
	for _, id := range strings.Fields(`link.opened link.script.opened link.damaged link.newer link.large link.hung
		saved.hung saved.full saved.dropped saved.dropped.link saved.forked saved.gone saved.reset
		share.copy share.copied share.large`) {
		exists(id, token.Position{Filename: "site/js"})
	}
}

func TestOnlyPanelsDraw(t *testing.T) {
	packages, err := listPackages()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range packages {
		if p.DepOnly || path.Base(p.ImportPath) == "ui" || strings.Contains(p.ImportPath, "/ui/panel") {
			continue
		}
		for _, imported := range p.Imports {
			if path.Base(imported) == "vdom" || strings.Contains(imported, "/ui/panel") {
				t.Errorf("%s imports %s", p.ImportPath, imported)
			}
		}
	}
}
