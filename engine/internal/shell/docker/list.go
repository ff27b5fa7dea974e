package docker

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
)

const defaultFormat = `table {{.ID}}\t{{.Image}}\t{{.Status}}\t{{.Ports}}\t{{.Names}}`

// list is docker ps, without the columns COMMAND and CREATED. A format may only name fields.
func (c call) list() int {
	format := c.Value("format", defaultFormat)
	if c.Has("quiet") {
		format = "{{.ID}}"
	} else if format == "table" {
		format = defaultFormat
	}
	format, isTable := strings.CutPrefix(format, "table ")
	format = strings.NewReplacer(`\t`, "\t", `\n`, "\n", "{{ ", "{{", " }}", "}}", ".Name}", ".Names}").Replace(format)
	fill := func(id, image, status, ports, name, state string) string {
		c.Charge(20 + len(format))
		return strings.NewReplacer("{{.ID}}", id, "{{.Image}}", image, "{{.Status}}", status, "{{.Ports}}", ports,
			"{{.Names}}", name, "{{.State}}", state).Replace(format)
	}
	header := fill("CONTAINER ID", "IMAGE", "STATUS", "PORTS", "NAMES", "STATE")
	if strings.Contains(header, "{{") || format == "json" || len(format) > maxFormatBytes {
		return c.lacks("--format " + format)
	}
	var rows []string
	for _, info := range c.selected() {
		rows = append(rows, fill(info.ID, info.Image, c.status(info), info.Ports, info.Name, string(info.State)))
	}
	if isTable {
		rows = aligned(append([]string{header}, rows...))
	}
	for _, row := range rows {
		c.Printf("%s\n", row)
	}
	return 0
}

const maxFormatBytes = 1024

// selected applies -a, the filters, and the names that compose takes.
func (c call) selected() (infos []command.ContainerInfo) {
	names, states := c.Names, []string{}
	for _, filter := range c.Options["filter"] {
		switch key, value, _ := strings.Cut(filter, "="); key {
		case "name":
			names = append(names, strings.Trim(value, "^/$"))
		case "status":
			states = append(states, value)
		default:
			c.Note(note.New("shell.container-filter", filter))
		}
	}
	var all []command.Container
	for _, server := range c.Servers {
		all = append(all, server)
	}
	for i, container := range append(all, c.Runs...) {
		info := container.Info()
		matches := func(name string) bool {
			if named, _ := c.find(name); named != nil {
				return named.Info().ID == info.ID
			}
			// A tutorial's only broker has any of these names.
			anyServer := strings.HasSuffix(name, "kafka") || strings.HasSuffix(name, "broker")
			return strings.Contains(info.Name, name) || anyServer && i < len(c.Servers)
		}
		inState := slices.Contains(states, string(info.State)) ||
			len(states) == 0 && (c.Has("all") || info.State != command.Exited)
		c.Charge(10 * len(names) * (1 + len(c.Runs)))
		if inState && (len(names) == 0 || slices.ContainsFunc(names, matches)) {
			infos = append(infos, info)
		}
	}
	return infos
}

func (c call) status(info command.ContainerInfo) string {
	age := roughly(c.Now() - info.Since)
	switch info.State {
	case command.Exited:
		return fmt.Sprintf("Exited (%d) %s ago", info.ExitCode, age)
	case command.Paused:
		return "Up " + age + " (Paused)"
	}
	return "Up " + age
}

func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Second:
		return "Less than a second"
	case d < 2*time.Second:
		return "1 second"
	case d < time.Minute:
		return fmt.Sprintf("%d seconds", d/time.Second)
	case d < 2*time.Minute:
		return "About a minute"
	case d < time.Hour:
		return fmt.Sprintf("%d minutes", d/time.Minute)
	case d < 2*time.Hour:
		return "About an hour"
	case d < 2*day:
		return fmt.Sprintf("%d hours", d/time.Hour)
	}
	return fmt.Sprintf("%d days", d/day)
}

// aligned replaces the tabs between cells with spaces.
func aligned(rows []string) []string {
	const gap = 3
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range strings.Split(row, "\t") {
			widths[i] = max(widths[i], len(cell))
		}
	}
	for r, row := range rows {
		cells := strings.Split(row, "\t")
		for i, cell := range cells[:len(cells)-1] {
			cells[i] += strings.Repeat(" ", widths[i]-len(cell)+gap)
		}
		rows[r] = strings.Join(cells, "")
	}
	return rows
}
