package course

import (
	"path/filepath"
	"slices"
	"strings"
)

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isMarkdown(path string) bool {
	return slices.Contains([]string{".md", ".mdx", ".markdown"}, extension(path))
}

// MayHoldScripts reports whether a file that is found in a folder is worth reading.
func MayHoldScripts(path string) bool { return isMarkdown(path) || extension(path) == ".sh" }

// BlocksOfFile returns a file's scripts. A .sh file without a header counts only if the user has
// named it, since a folder may hold any shell script.
func BlocksOfFile(path, text string, named bool) []Block {
	switch {
	case isMarkdown(path):
		return BlocksToCheck(text, extension(path) == ".mdx")
	case IsMeantAsScript(text), named && extension(path) == ".sh" && strings.TrimSpace(text) != "":
		return []Block{{Line: 1, Script: text}}
	case named:
		return BlocksToCheck(text, false)
	}
	return nil
}
