package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/evanw/esbuild/pkg/api"

	"kafka-playground/internal/catalog"
)

// maxLoaderBytes is the gzipped size past which the build fails: every page of a host's site loads the loader.
const maxLoaderBytes = 10_000

// assetsModule is the module that site/js/assets.d.ts declares.
const assetsModule = `export const wasmName = "WASM_NAME", loaderHash = "LOADER_HASH", pageName = %q, text = %s;
export function installGo(globalThis) {
%s
}`

// addLoader adds all the files that the element needs. A widget needs only the
// loader and the wasm, which carries the stylesheet.
func (s site) addLoader(wasm, css []byte) error {
	page, err := bundleAs(api.FormatESModule, "site/js/page.js")
	if err != nil {
		return err
	}
	loader, err := bundleLoader(s.addHashed("page", "js", page))
	if err != nil {
		return err
	}
	wasmName := s.addHashed("kafka-playground", "wasm", withCustomSection(wasm, "css", css))
	loader = bytes.ReplaceAll(loader, []byte("LOADER_HASH"), fmt.Appendf(nil, "%016x", xxhash.Sum64(loader)))
	loader = bytes.ReplaceAll(loader, []byte("WASM_NAME"), []byte(wasmName))
	s["kafka-playground.js"] = loader
	return checkLoaderSize(gzippedSize(loader))
}

func checkLoaderSize(gzippedBytes int) error {
	if gzippedBytes > maxLoaderBytes {
		return fmt.Errorf("the loader is %d bytes gzipped, past the limit of %d", gzippedBytes, maxLoaderBytes)
	}
	return nil
}

// withCustomSection appends data that WebAssembly.Module.customSections finds by its name.
func withCustomSection(wasm []byte, name string, data []byte) []byte {
	const customSection = 0
	body := slices.Concat(binary.AppendUvarint(nil, uint64(len(name))), []byte(name), data)
	return slices.Concat(wasm, binary.AppendUvarint([]byte{customSection}, uint64(len(body))), body)
}

func bundleLoader(pageName string) ([]byte, error) {
	text := catalog.MustLoad(os.DirFS("site/text"))
	if problems := text.Problems("ja", "ko"); len(problems) > 0 {
		return nil, errors.New("site/text: " + strings.Join(problems, "; "))
	}
	runtime, runtimeErr := wasmExec()
	textJSON, textErr := json.Marshal(text)
	if err := errors.Join(runtimeErr, textErr); err != nil {
		return nil, err
	}
	module := fmt.Sprintf(assetsModule, pageName, textJSON, trimRuntime(runtime))
	return bundle("site/js/loader.js", api.Plugin{Name: "assets", Setup: func(b api.PluginBuild) {
		b.OnResolve(api.OnResolveOptions{Filter: "^build:assets$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: "assets", Namespace: "build"}, nil
		})
		b.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "build"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: &module}, nil
		})
	}})
}

// unusedRuntime turns off the parts of wasm_exec.js that a browser's page does not need, for the
// minifier to drop. In a Go release that words them otherwise, they stay and do no harm.
var unusedRuntime = strings.NewReplacer(
	"if (!globalThis.crypto)", "if (false)",
	"if (!globalThis.performance)", "if (false)",
	"if (!globalThis.TextEncoder)", "if (false)",
	"if (!globalThis.TextDecoder)", "if (false)",
	"if (!(instance instanceof WebAssembly.Instance))", "if (false)",
	"if (offset >= wasmMinDataAddr)", "if (false)",
)

func trimRuntime(runtime []byte) string {
	return unusedRuntime.Replace(string(runtime)) + "\nconst { fs } = globalThis;"
}
