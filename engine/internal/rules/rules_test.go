package rules

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheEdgesReadTheLevel(t *testing.T) {
	edges := []string{"command", "shell", "tools"}
	internal, readers := os.DirFS(".."), 0
	err := fs.WalkDir(internal, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			if imported.Path.Value != `"kafka-playground/engine/internal/rules"` {
				continue
			}
			readers++
			if folder, _, _ := strings.Cut(path, "/"); !slices.Contains(edges, folder) {
				t.Errorf("%s reads the rules level, which only %v may do", path, edges)
			}
		}
		return nil
	})
	if err != nil || readers == 0 {
		t.Errorf("found %d files that read the level: %v", readers, err)
	}
}
