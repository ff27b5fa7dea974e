package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/evanw/esbuild/pkg/api"

	"kafka-playground/internal/catalog"
	"kafka-playground/internal/wasmshrink"
)

const loaderName = "kafka-playground.js"

// assetsModule is the module that site/js/assets.d.ts declares. Its installGo runs wasm_exec.js with a global object
// of its own, because that script would otherwise set fs, process and path on the host's page, or use the host's.
// All other names fall through to the page, so the script works unedited, whatever a Go release looks up there.
const assetsModule = `
export const wasmName = "WASM_NAME", wasmBytes = WASM_BYTES, loaderHash = "LOADER_HASH", pageName = %q;
export function installGo(scope) {
	scope.fs = scope.process = scope.path = undefined;
	const globalThis = new Proxy(scope, { get: (_, name) => (name in scope ? scope : self)[name] });
	%s
	const { fs } = scope;
}`

// scripts bundles the entry points of site/js.
type scripts struct {
	text catalog.Catalog
	// assets and worker are the code of "build:assets" and "build:worker".
	assets, worker string
	modules        modules
}

// addLoader adds all the files that the element needs. An English widget needs only the
// loader, the wasm and the stylesheet.
func (s site) addLoader(program wasmshrink.Program, css []byte, text catalog.Catalog, gzip gzipper) (scripts, error) {
	page, err := bundleAs(api.FormatESModule, "site/js/page.js")
	if err != nil {
		return scripts{}, err
	}
	added, err := s.addModules(program.Wasm, css, gzip)
	if err != nil {
		return scripts{}, err
	}
	js := scripts{
		text:    text,
		assets:  fmt.Sprintf(assetsModule, s.addHashed("page", "js", page), program.Runtime),
		modules: added,
	}
	loader, err := js.bundle("site/js/loader.js")
	s[loaderName] = loader
	return js, err
}

// bundle returns a script with its "build:" imports filled in. It inserts the wasm's name and size after taking the
// script's hash, so that a cached loader can tell whether a new deployment changed only the wasm.
func (js scripts) bundle(entry string) ([]byte, error) {
	code, err := bundle(entry, api.Plugin{Name: "build", Setup: func(b api.PluginBuild) {
		b.OnResolve(api.OnResolveOptions{Filter: "^build:"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: "build"}, nil
		})
		b.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "build"}, js.load)
	}})
	code = bytes.ReplaceAll(code, []byte("LOADER_HASH"), fmt.Appendf(nil, "%016x", xxhash.Sum64(code)))
	code = bytes.ReplaceAll(code, []byte("WASM_BYTES"), fmt.Append(nil, js.modules.engineBytes))
	return bytes.ReplaceAll(code, []byte("WASM_NAME"), []byte(js.modules.engineName())), err
}

// load answers an import of "build:assets", "build:worker" or "build:text/NAME". The last has the messages whose ids
// start with NAME.
func (js scripts) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	if args.Path == "build:worker" {
		return api.OnLoadResult{Contents: &js.worker}, nil
	}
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
