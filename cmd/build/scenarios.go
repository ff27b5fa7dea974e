package main

import (
	"errors"
	"fmt"
	"html/template"
	"os"
	"regexp"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/catalog"
	"kafka-playground/internal/link"
)

// shelf is what site/pages/scenarios.html needs.
type shelf struct {
	frame
	Lede   string
	Groups []scenarioGroup
}

type scenarioGroup struct {
	Symptom   string
	Scenarios []scenario
}

type scenario struct {
	// Name is the file's name without ".sh".
	Name, Title, Summary string
	// Open, Present and Embed each carry the whole script, so no other page needs to know the scenarios.
	Open, Present, Embed template.URL
}

// addScenarios adds the shelf in each language, and an index that redirects to the reader's language.
func (s site) addScenarios(shared assets) (err error) {
	for _, lang := range languages {
		page := shelf{frame: frame{
			assets: shared, Lang: lang, Root: "../../", Section: "scenarios",
			Translations: shared.translations(func(other string) string { return "../" + other + "/index.html" }),
		}}
		name := "scenarios/" + lang + "/index.html"
		err = errors.Join(err, page.read("site/scenarios/"+lang+"/"))
		err = errors.Join(err, s.addPage(name, page, "site/pages/scenarios.html", "site/pages/frame.html"))
	}
	code, bundleErr := shared.scripts.bundle("site/js/lesson.js")
	index := lessonPage{Script: s.addHashed("lesson", "js", code), frame: frame{
		assets:       shared,
		Lang:         catalog.English,
		Title:        shared.text.Text(catalog.English, "frame.scenarios"),
		Root:         "../",
		Section:      "scenarios",
		Translations: shared.translations(func(lang string) string { return lang + "/index.html" }),
	}}
	indexErr := s.addPage("scenarios/index.html", index, "site/pages/lessons.html", "site/pages/frame.html")
	return errors.Join(err, bundleErr, indexErr)
}

var listedScenario = regexp.MustCompile(`^- \[(.+)\]\(([\w-]+)\.sh\) (.+)$`)

// read takes the folder's index.md: a title, one paragraph, and a list of scenarios under each symptom's heading.
func (s *shelf) read(folder string) error {
	index, err := os.ReadFile(folder + "index.md")
	if err != nil {
		return err
	}
	for i, line := range strings.Split(string(index), "\n") {
		line = strings.TrimSpace(line)
		switch listed := listedScenario.FindStringSubmatch(line); {
		case line == "":
		case strings.HasPrefix(line, "# "):
			s.Title = line[len("# "):]
		case strings.HasPrefix(line, "## "):
			s.Groups = append(s.Groups, scenarioGroup{Symptom: line[len("## "):]})
		case s.Groups == nil && s.Lede == "":
			s.Lede = line
		case s.Groups == nil || listed == nil:
			return fmt.Errorf(`%sindex.md:%d: want "- [Title](name.sh) Summary", under a "## Symptom"`, folder, i+1)
		default:
			story := scenario{Title: listed[1], Name: listed[2], Summary: listed[3]}
			if err := story.link(folder, s.Root, s.Lang); err != nil {
				return err
			}
			group := &s.Groups[len(s.Groups)-1]
			group.Scenarios = append(group.Scenarios, story)
		}
	}
	return nil
}

func (s *scenario) link(folder, root, lang string) error {
	file := folder + s.Name + ".sh"
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if _, err := script.Parse(string(source)); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	fragment := link.ScriptFragment(string(source))
	s.Open = template.URL(root + "index.html?lang=" + lang + "&paused" + fragment)
	s.Present = template.URL(root + "index.html?lang=" + lang + "&paused&present" + fragment)
	s.Embed = template.URL(root + "embedding.html?lang=" + lang + fragment)
	return nil
}
