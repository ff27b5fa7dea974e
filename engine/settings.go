package engine

import (
	"slices"
)

// Setting is one that a twin can change, with how the playground's commands have used it.
type Setting struct {
	// Name is a client's property, or a flag of sim with its dashes.
	Name    string
	Choices []string
	// Values are those that commands had, given or default, and Programs are their tools as they are typed.
	Values, Programs []string
}

// settingChoices has each setting that tools pass through Call.Setting, followed by its choices.
var settingChoices = [...][]string{
	{"acks", "0", "1", "all"},
	{"enable.idempotence", "true", "false"},
	{"--key", "entity", "type", "none"},
	{"partitioner.ignore.keys", "false", "true"},
	{"--commit", "auto", "before", "after"},
	{"partition.assignment.strategy", assignors + "RangeAssignor", assignors + "CooperativeStickyAssignor"},
}

const assignors = "org.apache.kafka.clients.consumer."

// Settings lists those that apply to a command that has run.
func (p *Playground) Settings() (settings []Setting) {
	for _, words := range settingChoices {
		s := Setting{Name: words[0]}
		for _, use := range p.tools.Settings.Used {
			if use.Name == s.Name {
				s.Values, s.Programs = appendNew(s.Values, use.Value), appendNew(s.Programs, use.Program)
			}
		}
		if s.Values != nil {
			s.Choices = slices.Clone(words[1:])
			settings = append(settings, s)
		}
	}
	return settings
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
