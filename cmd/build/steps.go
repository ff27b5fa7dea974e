package main

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/wasm/render"
)

// A lane's room decides on which side of a commit its label stands. A phone has the fewest units, and more than the
// most move no label in the lab.
const fewestUnits, mostUnits = render.FewestUnits, 13

// labSteps are the pictures that Next and Back show until the engine arrives.
type labSteps struct {
	// First follows the first Next, in English. It is in the page, so that this press waits for nothing.
	First template.HTML
	// Hash is in the names of the files, which hold all the pictures for one language and one width of lane.
	Hash string
	// Fewest and Most are the units in the narrowest and the widest of those lanes.
	Fewest, Most int
}

func (s site) addSteps(lab string) (steps labSteps, err error) {
	steps.Fewest, steps.Most = fewestUnits, mostUnits
	files, hash := map[string]string{}, xxhash.New()
	for _, lang := range languages {
		for units := fewestUnits; units <= mostUnits; units++ {
			pictures, err := render.Steps(lab, lang, units)
			if err != nil {
				return steps, fmt.Errorf("site/lab.sh: %w", err)
			}
			if steps.First == "" && len(pictures) > 1 {
				steps.First = template.HTML(pictures[1])
			}
			all := strings.Join(pictures, "")
			files[fmt.Sprint(lang, ".", units)] = all
			_, _ = hash.WriteString(all) // It cannot fail.
		}
	}
	steps.Hash = fmt.Sprintf("%016x", hash.Sum64())
	for stem, pictures := range files {
		s["steps."+stem+"."+steps.Hash+".html"] = []byte(pictures)
	}
	return steps, nil
}
