package sim

import (
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"kafka-playground/engine/internal/describe"
	"kafka-playground/engine/internal/diagnose"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
)

const (
	barWidth = 20
	// chartedSections is the most sections that all get charts. Past it, only those with findings do.
	chartedSections = 3
)

func diagnoseTool() tool.Spec {
	return tool.Spec{
		Name: "diagnose", Summary: "Say what is wrong in the --describe output of a real group or topic",
		Usage: "< FILE   (what kafka-consumer-groups.sh or kafka-topics.sh --describe printed, once or several times)",
		Since: rules.Release2, Flags: flagsWithHelp(""), Instant: true, Run: runDiagnose,
	}
}

func runDiagnose(c *tool.Call) error {
	if c.Interactive {
		c.Note(note.New("diagnose.type"))
	}
	text, err := io.ReadAll(io.LimitReader(c.Stdin, describe.MaxBytes+1))
	if err != nil {
		return err
	}
	c.Charge(len(text) / 4)
	sections, refusal := diagnose.Text(string(text))
	if refusal != nil {
		return tool.PlainError(refusal.Why.Text("en"))
	}
	for i, s := range sections {
		if i > 0 {
			c.Printf("\n")
		}
		printSection(c, s, len(s.Findings) > 0 || len(sections) <= chartedSections)
	}
	return nil
}

// printSection puts the findings last, where a terminal leaves them in view.
func printSection(c *tool.Call, s diagnose.Section, inFull bool) {
	if s.Summary.ID == "" {
		printNote(c, "", s.Title)
	} else {
		printNote(c, s.Title.Text("en")+": ", s.Summary)
	}
	if inFull {
		for _, chart := range s.Charts {
			printChart(c, chart)
		}
		c.Printf("\n")
		for _, remark := range s.Remarks {
			printNote(c, "", remark)
		}
	}
	if len(s.Findings) == 0 {
		printNote(c, "", note.New("diagnose.nothing-wrong"))
	}
	for i, f := range s.Findings {
		if i > 0 || len(s.Remarks) > 0 {
			c.Printf("\n")
		}
		printNote(c, f.Kind+": ", f.What, f.Why)
		printNote(c, "  not proven: ", f.Unproven)
		c.Printf("  next: %s\n", f.Next)
		if f.Lesson != "" {
			c.Printf("  lesson: lessons/en/%s.html\n", f.Lesson)
		}
	}
}

// printChart labels a partition as "orders P3", so that only a finding has the form orders-3.
func printChart(c *tool.Call, chart diagnose.Chart) {
	printNote(c, "\n", chart.Title)
	labels, values := make([]string, len(chart.Bars)), make([]string, len(chart.Bars))
	labelWidth, valueWidth := 0, 0
	for i, b := range chart.Bars {
		labels[i], values[i] = strings.TrimSpace(b.Topic+" "+b.Label), "-"
		if b.Known {
			values[i] = strconv.FormatInt(b.Value, 10)
		}
		if b.Compared {
			values[i] = strconv.FormatInt(b.Before, 10) + " -> " + values[i]
		}
		labelWidth, valueWidth = max(labelWidth, utf8.RuneCountInString(labels[i])), max(valueWidth, len(values[i]))
	}
	for i, b := range chart.Bars {
		mark, length := " ", 0
		if b.Marked {
			mark = "!"
		}
		if b.Value > 0 {
			length = int(barWidth*float64(b.Value)/float64(chart.Most) + 0.5)
		}
		bar := strings.Repeat("#", length) + strings.Repeat(".", barWidth-length)
		if b.Detail.ID != "" {
			bar += "  " + b.Detail.Text("en")
		}
		c.Printf("%s %-*s  %*s  %s\n", mark, labelWidth, labels[i], valueWidth, values[i], bar)
	}
	if chart.Hidden > 0 {
		c.Printf("  and %d more\n", chart.Hidden)
	}
}
