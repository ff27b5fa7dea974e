package main

import "kafka-playground/internal/catalog"

var languages = []string{catalog.English, "ja", "ko"}

// frame is what site/pages/frame.html needs: the head and the header of a page of prose.
type frame struct {
	assets
	Lang, Title string
	// Root is the relative path from the page to the site's root. Section names the header's link to mark as current.
	Root, Section string
	// Translations are the page's addresses in each language.
	Translations []translation
}

type translation struct{ Lang, Name, URL string }

// T returns a message of site/text.
func (f frame) T(id string, args ...string) string { return f.text.Text(f.Lang, id, args...) }

func (a assets) translations(url func(lang string) string) (all []translation) {
	for _, lang := range languages {
		all = append(all, translation{lang, a.text.Text(lang, "frame.language"), url(lang)})
	}
	return all
}

// translatedByScript is the frame of a page that is built in English alone.
func (a assets) translatedByScript(section, titleID string) frame {
	return frame{
		assets:       a,
		Lang:         catalog.English,
		Title:        a.text.Text(catalog.English, titleID),
		Section:      section,
		Translations: a.translations(func(lang string) string { return "?lang=" + lang }),
	}
}
