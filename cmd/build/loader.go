package main

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/evanw/esbuild/pkg/api"

	"kafka-playground/internal/catalog"
	"kafka-playground/internal/compress"
)

const loaderName = "kafka-playground.js"

// assetsModule is the module that site/js/assets.d.ts declares.
const assetsModule = `export const wasmName = "WASM_NAME", packedName = "PACKED_NAME", loaderHash = "LOADER_HASH", pageName = %q;
export function installGo(globalThis) {
%s
}`

// scripts bundles the entry points of site/js.
type scripts struct {
	text                 catalog.Catalog
	assets               string
	wasmName, packedName string
	// packedWasm is gzipped, in base64.
	packedWasm string
}

// addLoader adds all the files that the element needs. A widget needs only the
// loader and the wasm, which carries the stylesheet.
func (s site) addLoader(wasm, css []byte, text catalog.Catalog) (scripts, error) {
	page, pageErr := bundleAs(api.FormatESModule, "site/js/page.js")
	runtime, runtimeErr := wasmExec()
	if err := errors.Join(pageErr, runtimeErr); err != nil {
		return scripts{}, err
	}
	wasm = withCustomSection(wasm, "css", css)
	js := scripts{
		text:       text,
		assets:     fmt.Sprintf(assetsModule, s.addHashed("page", "js", page), trimRuntime(runtime, wasm)),
		wasmName:   s.addHashed("kafka-playground", "wasm", wasm),
		packedWasm: base64.StdEncoding.EncodeToString(compress.Gzip(wasm)),
	}
	js.packedName = s.addHashed("packed", "js", []byte(`document.currentScript.dataset.wasm="`+js.packedWasm+`"`))
	loader, err := js.bundle("site/js/loader.js")
	s[loaderName] = loader
	return js, err
}

// withCustomSection appends data that WebAssembly.Module.customSections finds by its name.
func withCustomSection(wasm []byte, name string, data []byte) []byte {
	body := slices.Concat(binary.AppendUvarint(nil, uint64(len(name))), []byte(name), data)
	return slices.Concat(wasm, binary.AppendUvarint([]byte{customSection}, uint64(len(body))), body)
}

// bundle names the wasm last, so that the script's hash does not depend on it.
func (js scripts) bundle(entry string) ([]byte, error) {
	code, err := bundle(entry, api.Plugin{Name: "build", Setup: func(b api.PluginBuild) {
		b.OnResolve(api.OnResolveOptions{Filter: "^build:"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: "build"}, nil
		})
		b.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "build"}, js.load)
	}})
	code = bytes.ReplaceAll(code, []byte("LOADER_HASH"), fmt.Appendf(nil, "%016x", xxhash.Sum64(code)))
	return []byte(strings.NewReplacer("WASM_NAME", js.wasmName, "PACKED_NAME", js.packedName).Replace(string(code))), err
}

func (js scripts) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	name, isText := strings.CutPrefix(args.Path, "build:text/")
	if !isText {
		return api.OnLoadResult{Contents: &js.assets}, nil
	}
	messages := catalog.Catalog{}
	for lang, all := range js.text {
		messages[lang] = map[string]string{}
		for id, text := range all {
			if rest, ok := strings.CutPrefix(id, name+"."); ok {
				messages[lang][rest] = text
			}
		}
	}
	data, err := json.Marshal(messages)
	return api.OnLoadResult{Contents: new("export const messages = " + string(data))}, err
}

// These are the parts of wasm_exec.js that the playground does not need: checks that a browser
// passes, refusals to use files, and hooks for Go's own tests.
// In a Go release that words them otherwise, they stay and do no harm.
var (
	needlessChecks = regexp.MustCompile(`if \((!globalThis\.(path|crypto|performance|Text\w+)|!\(instance instanceof WebAssembly.Instance\)|offset >= wasmMinDataAddr)\)`)
	unusedMembers  = regexp.MustCompile(`(?m)^\s+(_gotest: \{[^}]*\}|(getgroups|umask|cwd|chdir|gete[ug]id|fsync)\(.*\}|p?pid: -1),$`)
	fileRefusals   = regexp.MustCompile(`(?m)^\s+\w+\(.*\) \{ callback\(enosys\(\)\); \},$`)
)

// offeredImport matches a function that wasm_exec.js offers to the program.
var offeredImport = regexp.MustCompile(`(?ms)^\t{5}"([^"]+)": \(\w+\) => \{$.*?^\t{5}\},$`)

func trimRuntime(runtime, wasm []byte) string {
	runtime = offeredImport.ReplaceAllFunc(runtime, func(function []byte) []byte {
		name := offeredImport.FindSubmatch(function)[1]
		// The import section gives the module and the name, each after its length.
		if bytes.Contains(wasm, slices.Concat([]byte("\x04gojs"), []byte{byte(len(name))}, name)) {
			return function
		}
		return nil
	})
	text := needlessChecks.ReplaceAllString(string(runtime), "if (false)")
	return unusedMembers.ReplaceAllString(fileRefusals.ReplaceAllString(text, ""), "") + "\nconst { fs } = globalThis;"
}
