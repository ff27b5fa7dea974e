package main

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"os"
	"slices"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/internal/catalog"
	"kafka-playground/internal/compress"
	"kafka-playground/internal/program"
)

// These start the names of files. A translation's name starts with its language.
const (
	engineStem    = "kafka-playground"
	templatesStem = "code"
	styleStem     = "style"
)

// fetchedCatalogues are the folders of which the engine embeds only English.
var fetchedCatalogues = []string{"engine/internal/note", "wasm/internal/ui/text", "wasm/internal/ui/text/captions"}

// emptyModule is a WebAssembly module with no sections.
const emptyModule = "\x00asm\x01\x00\x00\x00"

// A gzipper compresses a module for shipping.
type gzipper func(module []byte) ([]byte, error)

// newGzipper gzips twice. Gzip copies at most 258 bytes at a time, so Go's long, even tables leave a pattern that
// the second pass removes.
func newGzipper(libdeflate bool) gzipper {
	return func(module []byte) ([]byte, error) {
		if !libdeflate {
			return compress.Gzip(compress.Gzip(module)), nil
		}
		once, err := compress.GzipHard(module)
		return compress.Gzip(once), err
	}
}

// modules are the engine, its stylesheet, its translations and the code panel's templates. All but the engine hold
// only text. They are WebAssembly modules so that whatever lets a page load the engine, such as a server's CORS rule,
// lets it load them.
//
// Each is shipped gzipped, and the page unpacks it: servers compress in a hurry, or not at all. The names still end
// in .wasm, because CORS rules name that ending, and because some servers would unpack a .gz on the way.
type modules struct {
	// hash is in the name of every file. It covers them all, so that no cache mixes two builds.
	hash string
	// packed has each module gzipped and in base64, by its stem.
	packed map[string]string
	// engineBytes is the size of the engine's file. A host that compresses it again sends no such figure.
	engineBytes int
}

func (m modules) engineName() string { return engineStem + "." + m.hash + ".wasm" }

// addModules adds each module twice: as a file, and packed in a script for a page that cannot fetch it.
func (s site) addModules(wasm, css []byte, gzip gzipper) (modules, error) {
	catalogs := map[string]catalog.Catalog{}
	for _, folder := range fetchedCatalogues {
		catalogs[folder] = catalog.MustLoad(os.DirFS(folder).(catalog.Files), ".")
	}
	byStem := map[string][]byte{
		engineStem:    wasm,
		styleStem:     textModule(string(css)),
		templatesStem: textModule(program.Bundle()),
	}
	all := slices.Concat(byStem[engineStem], byStem[styleStem], byStem[templatesStem])
	for _, lang := range languages[1:] {
		byStem[lang] = textModule(catalog.Translation(lang, catalogs))
		all = append(all, byStem[lang]...)
	}
	m := modules{hash: fmt.Sprintf("%016x", xxhash.Sum64(all)), packed: map[string]string{}}
	for stem, module := range byStem {
		gzipped, err := gzip(module)
		if err != nil {
			return m, err
		}
		m.packed[stem] = base64.StdEncoding.EncodeToString(gzipped)
		if stem != styleStem { // That one is always loaded as a script.
			s[stem+"."+m.hash+".wasm"] = gzipped
		}
		s["packed."+stem+"."+m.hash+".js"] = []byte(`document.currentScript.dataset.wasm="` + m.packed[stem] + `"`)
	}
	m.engineBytes = len(s[m.engineName()])
	return m, nil
}

func textModule(text string) []byte {
	return withCustomSection([]byte(emptyModule), "text", []byte(text))
}

// withCustomSection appends data that WebAssembly.Module.customSections finds by its name.
func withCustomSection(wasm []byte, name string, data []byte) []byte {
	const customSection = 0
	body := slices.Concat(binary.AppendUvarint(nil, uint64(len(name))), []byte(name), data)
	return slices.Concat(wasm, binary.AppendUvarint([]byte{customSection}, uint64(len(body))), body)
}
