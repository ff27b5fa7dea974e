package engine

import (
	"slices"
	"strings"
)

// Setting is one that a twin can change, with how the playground's commands have used it.
type Setting struct {
	// Name is a client's property, or a flag of sim with its dashes.
	Name    string
	Choices []string
	// Values are those that commands had, given or default, and Programs are their tools as they are typed.
	Values, Programs []string
}

// settingChoices has a line for each setting that tools pass through Call.Setting.
const settingChoices = `acks 0 1 all
enable.idempotence true false
--key entity type none
partitioner.ignore.keys false true
--commit auto before after
partition.assignment.strategy ` + assignors + `RangeAssignor ` + assignors + `CooperativeStickyAssignor`

const assignors = "org.apache.kafka.clients.consumer."

// Settings lists those that apply to a command that has run.
func (p *Playground) Settings() (settings []Setting) {
	for line := range strings.Lines(settingChoices) {
		words := strings.Fields(line)
		s := Setting{Name: words[0], Choices: words[1:]}
		for _, use := range p.tools.Settings.Used {
			if use.Name == s.Name {
				s.Values, s.Programs = appendNew(s.Values, use.Value), appendNew(s.Programs, use.Program)
			}
		}
		if s.Values != nil {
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
