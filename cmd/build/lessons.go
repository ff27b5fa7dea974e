package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/catalog"
	"kafka-playground/internal/journal"
)

// lessonPage is what site/pages/lesson.html needs.
type lessonPage struct {
	frame
	Lesson lesson
	// Place is a text such as "Lesson 2 of 9". The index and the glossary have no place, and no neighbours.
	Place          string
	Previous, Next *lesson
	// Exercises is JSON: the exercises of each lesson, by its page.
	Exercises string
	Script    string
}

// addLessons adds the course in each language, and an index that redirects to the reader's language.
func (s site) addLessons(shared assets) error {
	code, err := shared.scripts.bundle("site/js/lesson.js")
	script := s.addHashed("lesson", "js", code)
	for _, lang := range languages {
		err = errors.Join(err, s.addCourse(shared, lang, script))
	}
	index := lessonPage{Script: script, frame: frame{
		assets:       shared,
		Lang:         catalog.English,
		Title:        shared.text.Text(catalog.English, "frame.lessons"),
		Root:         "../",
		Section:      "lessons",
		Translations: shared.translations(func(lang string) string { return lang + "/index.html" }),
	}}
	return errors.Join(err, s.addPage("lessons/index.html", index, "site/pages/lessons.html", "site/pages/frame.html"))
}

func (s site) addCourse(shared assets, lang, script string) error {
	const root = "../../"
	lessons, others, err := readCourse(lang, root+shared.ElementCSS)
	if err != nil {
		return err
	}
	exercises := map[string][]string{}
	for _, l := range lessons {
		exercises[l.Name+".html"] = l.Exercises
	}
	listed, err := json.Marshal(exercises)
	for i, l := range append(lessons, others...) {
		page := lessonPage{Lesson: l, Exercises: string(listed), Script: script, frame: frame{
			assets: shared, Lang: lang, Title: l.Title, Root: root, Section: "lessons",
			Translations: shared.translations(func(other string) string { return "../" + other + "/" + l.Name + ".html" }),
		}}
		if i < len(lessons) {
			page.Place = page.T("lesson.place", strconv.Itoa(i+1), strconv.Itoa(len(lessons)))
		}
		if 0 < i && i < len(lessons) {
			page.Previous = &lessons[i-1]
		}
		if i+1 < len(lessons) {
			page.Next = &lessons[i+1]
		}
		name := "lessons/" + lang + "/" + l.Name + ".html"
		err = errors.Join(err, s.addPage(name, page, "site/pages/lesson.html", "site/pages/frame.html"))
	}
	return err
}

// readCourse reads the lessons in the order of their file names. Every language must have each English lesson.
// The others are the index and the glossary.
func readCourse(lang, stylesheet string) (lessons, others []lesson, err error) {
	files, _ := filepath.Glob("site/lessons/" + catalog.English + "/*.md") // The pattern is valid.
	for _, english := range files {
		name := strings.TrimSuffix(filepath.Base(english), ".md")
		file := "site/lessons/" + lang + "/" + name + ".md"
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, nil, err
		}
		l, err := renderLesson(name, source, lang, stylesheet)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file, err)
		}
		if name == "index" || name == "glossary" {
			others = append(others, l)
		} else {
			lessons = append(lessons, l)
		}
	}
	if !slices.ContainsFunc(others, func(l lesson) bool { return l.Name == "index" }) {
		err = errors.New("site/lessons/" + lang + " has no index.md")
	}
	return lessons, others, err
}

// exerciseIDs lists the id of each of the course's exercises, in every language, so that the main page knows them
// in a link. A name would not do, because someone else's script may have the same.
func exerciseIDs() (ids []string, err error) {
	files, _ := filepath.Glob("site/lessons/*/*.md") // The pattern is valid.
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		named := scriptsIn(source)
		for _, text := range named {
			resolved, _ := script.Resolve(text, named) // renderLesson reports mistakes
			if parsed, _ := script.Parse(resolved); parsed.Exercise != nil {
				ids = append(ids, journal.ScriptID(resolved))
			}
		}
	}
	return ids, nil
}
