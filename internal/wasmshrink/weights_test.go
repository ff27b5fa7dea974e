package wasmshrink

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kafka-playground/internal/compress"
)

// BenchmarkWeights prints what each pass saves, and what weighs most in the wasm: each package's code, and the data, gzipped on their own.
func BenchmarkWeights(b *testing.B) {
	js := installedRuntime(b)
	b.Chdir("../..")
	site := b.TempDir()
	goTool(b, nil, "run", "./cmd/build", "-shrink=false", "-out", site)
	files, _ := filepath.Glob(filepath.Join(site, "kafka-playground.*.wasm")) // The pattern is valid.
	linked, err := compress.GunzipTwice(readFile(b, files[0]))
	if err != nil {
		b.Fatal(err)
	}
	fmt.Printf("\nAs linked: %d kB\n", gzippedSize(linked)/1000)
	program := Program{linked, js}
	for _, pass := range All {
		smaller, err := Shrink(program, pass)
		if err != nil {
			b.Fatal(err)
		}
		saved := gzippedSize(program.Wasm) + gzippedSize(program.Runtime) - gzippedSize(smaller.Wasm) - gzippedSize(smaller.Runtime)
		fmt.Printf("%7.1f kB saved by %s\n", float64(saved)/1000, pass.Name)
		program = smaller
	}
	shrunk := program.Wasm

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
	fmt.Printf("Shrunk: %d kB, of which:\n", gzippedSize(shrunk)/1000)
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
