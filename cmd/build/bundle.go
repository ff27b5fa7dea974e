package main

import (
	"errors"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle returns a script or a stylesheet with all that it imports, minified.
func bundle(entry string, plugins ...api.Plugin) ([]byte, error) {
	return bundleAs(api.FormatIIFE, entry, plugins...)
}

func bundleAs(format api.Format, entry string, plugins ...api.Plugin) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Format:            format,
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
