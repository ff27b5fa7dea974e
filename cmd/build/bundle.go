package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// browsers are the oldest that run the site. esbuild adds the prefixes that they need, and writes no newer syntax.
// It does not check functions of the browser or of CSS, so look up a new one before using it.
var browsers = []api.Engine{
	{Name: api.EngineChrome, Version: "125"},  // round()
	{Name: api.EngineFirefox, Version: "131"}, // zoom on SVG
	{Name: api.EngineSafari, Version: "17.5"}, // light-dark()
	{Name: api.EngineIOS, Version: "17.5"},
}

// bundle returns a script or a stylesheet with all that it imports, minified.
func bundle(entry string, plugins ...api.Plugin) ([]byte, error) {
	return bundleAs(api.FormatIIFE, entry, plugins...)
}

func bundleAs(format api.Format, entry string, plugins ...api.Plugin) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            format,
		Engines:           browsers,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Plugins:           plugins,
	})
	// Warnings fail the build, except those about wasm_exec.js, which is Go's code and changes with its releases.
	warnings := slices.DeleteFunc(result.Warnings, func(m api.Message) bool {
		return m.Location != nil && strings.HasSuffix(m.Location.File, "build:assets")
	})
	if problems := append(result.Errors, warnings...); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}
