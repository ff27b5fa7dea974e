package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"kafka-playground/internal/catalog"
)

// bundle returns a script or a stylesheet with all that it imports, minified.
func bundle(entry string, plugins ...api.Plugin) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Plugins:           plugins,
	})
	if faults := append(result.Errors, result.Warnings...); len(faults) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// assetsModule is the module that site/js/assets.d.ts declares.
const assetsModule = `export const { wasmName, css, text } = %s;
export function installGo(globalThis) {
%s
const { fs } = globalThis;
}`

// addLoader adds all the files that a widget needs.
func (s site) addLoader(wasm, css []byte) (err error) {
	s["kafka-playground.js"], err = bundleLoader(s.addHashed("kafka-playground", "wasm", wasm), css)
	return err
}

func bundleLoader(wasmName string, css []byte) ([]byte, error) {
	text := catalog.MustLoad(os.DirFS("site/text"))
	if problems := text.Problems("ja", "ko"); len(problems) > 0 {
		return nil, errors.New("site/text: " + strings.Join(problems, "; "))
	}
	runtime, runtimeErr := wasmExec()
	values, valuesErr := json.Marshal(map[string]any{"wasmName": wasmName, "css": string(css), "text": text})
	if err := errors.Join(runtimeErr, valuesErr); err != nil {
		return nil, err
	}
	module := fmt.Sprintf(assetsModule, values, runtime)
	return bundle("site/js/element.js", api.Plugin{Name: "assets", Setup: func(b api.PluginBuild) {
		b.OnResolve(api.OnResolveOptions{Filter: "^build:assets$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: "assets", Namespace: "build"}, nil
		})
		b.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "build"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: &module}, nil
		})
	}})
}
