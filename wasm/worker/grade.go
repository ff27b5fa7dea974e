//go:build js

package main

import (
	"errors"
	"fmt"
	"reflect"

	"kafka-playground/internal/course"
	"kafka-playground/internal/homework"
)

// file is a file that a teacher has picked, or a text that they have pasted.
type file struct {
	Name  string
	Bytes []byte
}

// loaded is the course that was last asked for. Each call brings its files, since the worker may be a new one.
var loaded struct {
	files    []file
	course   *homework.Course
	mistakes []string
}

func load(files []file) *homework.Course {
	if loaded.course != nil && reflect.DeepEqual(files, loaded.files) {
		return loaded.course
	}
	loaded.files, loaded.course, loaded.mistakes = files, &homework.Course{}, nil
	for _, f := range files {
		text, _, err := course.Decode(f.Bytes)
		if err != nil {
			loaded.mistakes = append(loaded.mistakes, f.Name+": "+err.Error())
			continue
		}
		for _, mistake := range loaded.course.Add(f.Name, course.BlocksOfFile(f.Name, text, true)) {
			loaded.mistakes = append(loaded.mistakes, mistake.Error())
		}
	}
	return loaded.course
}

type exerciseList struct {
	Titles   []string `json:"titles,omitempty"`
	Mistakes []string `json:"mistakes,omitempty"`
}

func listExercises(files []file) (exerciseList, error) {
	titles := load(files).Titles()
	return exerciseList{titles, loaded.mistakes}, nil
}

type listRequest struct {
	List     file
	Language string
}

type row struct {
	Student  string `json:"student"`
	Fragment string `json:"fragment"`
}

func readList(request listRequest) (rows []row, err error) {
	read, problem := homework.ReadList(request.List.Bytes)
	if problem != nil {
		return nil, errors.New(problem.In(request.Language))
	}
	for _, r := range read {
		rows = append(rows, row(r))
	}
	return rows, nil
}

type gradeRequest struct {
	Files    []file
	Row      row
	Language string
}

func grade(request gradeRequest) ([]string, error) {
	return load(request.Files).Grade(request.Row.Fragment).Cells(request.Row.Student, request.Language), nil
}

func writeCSV(rows [][]string) (string, error) { return homework.CSV(rows), nil }

type handoutResult struct {
	// Text is empty if a mistake could leave a solution in it.
	Text    string   `json:"text"`
	Remarks []string `json:"remarks,omitempty"`
}

func handout(f file) (result handoutResult, err error) {
	text, _, err := course.Decode(f.Bytes)
	if err != nil {
		return result, err
	}
	h := course.MakeHandout(text, course.BlocksOfFile(f.Name, text, true))
	for _, m := range append(h.Mistakes, h.Warnings...) {
		result.Remarks = append(result.Remarks, fmt.Sprintf("%s:%d: %s", f.Name, m.Line, m.Message))
	}
	result.Text = h.Text
	return result, nil
}
