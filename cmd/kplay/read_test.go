package main

import (
	"os"
	"strings"
	"testing"
)

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	inFolder(t, map[string]string{"huge.md": ""})
	must(t, os.Truncate("huge.md", 1<<30))
	for _, args := range [][]string{{"check", "huge.md"}, {"check", "."}, {"handout", "huge.md"}, {"grade", "huge.md", "-"}} {
		if _, stderr, status := call("", args...); status == 0 || !strings.Contains(stderr, "huge.md: a file has a limit of 16 MiB") {
			t.Errorf("%v: status %d, %.200s", args, status, stderr)
		}
	}
}
