package engine

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/diagnose"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/paste"
	"kafka-playground/engine/internal/terminal"
	"kafka-playground/internal/quote"
)

// The parts of a diagnosis. Their notes convert to Note.
type (
	// Diagnosis is what `sim diagnose` says of one group, or of all the topics in a text.
	Diagnosis = diagnose.Section
	// DiagnosisFinding is something that is wrong, with the next command to run.
	DiagnosisFinding = diagnose.Finding
	// DiagnosisChart has a bar for each partition, member or broker.
	DiagnosisChart = diagnose.Chart
	// DiagnosisBar is one of them.
	DiagnosisBar = diagnose.Bar
	// DiagnosisRefusal gives the line that cannot be read, and the reason.
	DiagnosisRefusal = describe.Refusal
)

// MaxDiagnosisBytes limits the texts of one call of Diagnose, together.
const MaxDiagnosisBytes = describe.MaxBytes

// DiagnosisTooLarge is the reason for which Diagnose refuses more.
func DiagnosisTooLarge() Note { return Note(describe.TooLarge()) }

// Diagnose reads a real cluster's --describe output, oldest first, as `sim diagnose` does. It needs no playground,
// so the texts enter no journal.
func Diagnose(texts ...string) ([]Diagnosis, *DiagnosisRefusal) { return diagnose.Text(texts...) }

// IsTable reports whether a text is --describe output to diagnose, as opposed to commands to run.
func (p *Playground) IsTable(text string) bool {
	others, found := describe.Split(text)
	return found && p.wantsDiagnosis(text, others)
}

// commandForTable turns a pasted table into a call of `sim diagnose`. It returns "" for any other text. Whenever the
// reader's table enters the journal, a note says so. A script keeps any command that it has, and gets no such note.
func (p *Playground) commandForTable(text string, origin terminal.Origin) (command string, notes []note.Note) {
	if p.machine.Rules < rules.Release2 {
		return "", nil
	}
	others, found := describe.Split(text)
	if !found {
		return "", nil
	}
	commands := paste.Commands(others)
	mayReplace := origin == terminal.AtFirstPrompt || origin == terminal.InScript && commands == nil
	if mayReplace && p.wantsDiagnosis(text, others) {
		command, notes = hereDocument("sim diagnose", text), []note.Note{note.New("diagnose.pasted")}
		if commands != nil {
			notes = append(notes, note.New("diagnose.not-run"))
		}
	}
	// A tutorial that creates a topic and describes it has nothing to keep private.
	isTutorial := strings.Contains(others, "--create") && !strings.Contains(others, "PARTITION")
	if origin != terminal.InScript && !isTutorial {
		notes = append(notes, note.New("diagnose.in-history"))
	}
	return command, notes
}

// wantsDiagnosis takes a text that has a table, and its other lines. It is false if those should run instead.
func (p *Playground) wantsDiagnosis(text, others string) bool {
	commands := paste.Commands(others)
	if strings.Contains(others, "<<") || slices.ContainsFunc(commands, doesMoreThanLook) {
		return false
	}
	if commands == nil {
		return true
	}
	// A tutorial shows healthy output, of things that the reader has made here by now.
	if read, refusal := describe.Read(text); refusal != nil || !p.hasAllOf(read) {
		return true
	}
	sections, _ := diagnose.Text(text)
	return len(sections[0].Findings) > 0
}

// doesMoreThanLook is false of the commands that stand around a table in a terminal.
func doesMoreThanLook(command string) bool {
	words := strings.Fields(command)
	switch last := words[len(words)-1]; {
	case slices.Contains(words, "sim") || slices.Contains(words, "--create"):
		return true
	case slices.Contains(words, "--describe") || slices.Contains(words, "--list"):
		return false
	case last == "bash" || last == "sh" || last == "/bin/bash" || last == "/bin/sh":
		return false
	}
	const lookers = " cat cd clear date exit export grep head hostname ls pwd sleep ssh tail whoami "
	for _, part := range strings.Split(strings.ReplaceAll(command, "&&", ";"), ";") {
		name, _, _ := strings.Cut(strings.TrimSpace(part), " ")
		if !strings.Contains(lookers, " "+name+" ") || strings.ContainsAny(part, "&|>") {
			return true
		}
	}
	return false
}

// hasAllOf is true if the playground has every group and topic that a text describes.
func (p *Playground) hasAllOf(read *describe.Text) bool {
	for _, g := range read.Groups {
		if _, err := p.observer.FindGroup(g.Name); err != nil {
			return false
		}
	}
	for _, t := range read.Topics {
		if _, err := p.observer.FindTopic(t.Name); err != nil {
			return false
		}
	}
	return true
}

// hereDocument gives a text to a command with its lines' numbers unchanged, and nothing in it expanded.
func hereDocument(command, text string) string {
	text = strings.TrimSuffix(strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\r\n", "\n"), "\n")
	return command + quote.HereDocument("TABLE", text)
}
