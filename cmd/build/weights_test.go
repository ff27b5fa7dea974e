package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"kafka-playground/internal/compress"
)

// BenchmarkWeights lists what weighs most in the wasm: each package's code, and the data, gzipped on their own.
func BenchmarkWeights(b *testing.B) {
	if !canShrink(runtime.Version()) {
		b.Skip("the function table is known only for " + shrinkableGo)
	}
	b.Chdir("../..")
	linked, err := compileWasm()
	if err != nil {
		b.Fatal(err)
	}
	shrunk, err := shrink(linked, runtime.Version())
	if err != nil {
		b.Fatal(err)
	}
	table, _ := findFunctionTable(dataOf(b, linked))
	inTableOrder, err := rewriteCode(findSection(linked, codeSection))
	if err != nil {
		b.Fatal(err)
	}
	code := &wasmReader{rest: inTableOrder}
	code.number()
	parts := map[string][]byte{}
	for _, entry := range table.entries() {
		name, _, _ := bytes.Cut(table.part(namesAt, unitsAt)[word(entry, nameAt):], []byte{0})
		owner := strings.TrimPrefix(packageName.FindString(string(name)), "kafka-playground/")
		parts[owner] = append(parts[owner], code.bytes(code.number())...)
	}
	parts["(data)"] = dataOf(b, shrunk)
	sizes := map[string]int{}
	for name, part := range parts {
		sizes[name] = gzippedSize(part)
	}
	fmt.Printf("\nAs linked %d kB, shrunk %d kB, of which:\n", gzippedSize(linked)/1000, gzippedSize(shrunk)/1000)
	for _, name := range slices.SortedFunc(maps.Keys(sizes), func(x, y string) int { return cmp.Compare(sizes[y], sizes[x]) })[:20] {
		fmt.Printf("%5d kB  %s\n", sizes[name]/1000, name)
	}
}

var packageName = regexp.MustCompile(`^([\w.-]+/)*\w*`)

func dataOf(t testing.TB, wasm []byte) (data []byte) {
	segments, err := readSegments(findSection(wasm, dataSection))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range merge(segments) {
		data = append(data, s.data...)
	}
	return data
}

func gzippedSize(data []byte) int { return len(compress.Gzip(data)) }
