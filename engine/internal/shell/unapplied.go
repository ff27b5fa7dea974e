package shell

import (
	"strings"

	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/tutorial"
)

// noteUnapplied names the settings and topics in a plan's Sources, which a skipped command leaves without effect.
func (sh *shell) noteUnapplied(sources []string) {
	if len(sources) == 0 || len(sh.machine.Servers) == 0 {
		return
	}
	texts := []string{sh.exported(func(name, value string) string { return name + "=" + value })}
	size := 0
	for _, source := range sources {
		if strings.HasPrefix(source, "--") {
			_, source, _ = strings.Cut(source, "=")
		}
		text := source
		if file, err := sh.machine.files.Find(files.Resolve(sh.dir, source)); err == nil {
			text = string(file.Data)
		} else if source == "-" && !isTTY(sh.fds.get(0)) {
			data, _ := sh.readAll(sh.fds.get(0)) // Input that cannot be read has nothing to name.
			text = string(data)
		}
		size += len(text)
		if size > maxArgumentsBytes {
			break
		}
		texts = append(texts, text)
	}
	sh.task.Charge(2000 + min(size, maxArgumentsBytes)/4)
	for _, n := range tutorial.Unapplied(strings.Join(texts, "\n---\n"), sh.machine.Servers[0].Defaults()) {
		sh.session.console.Note(n)
	}
}

// noteKafkaFile explains each name that is that of a file of Kafka's download, unless such a file exists.
func (sh *shell) noteKafkaFile(names ...string) {
	for _, name := range names {
		if n := tutorial.FileNote(name); n.ID != "" && sh.machine.Rules >= rules.Release2 {
			if _, err := sh.files().Find(files.Resolve(sh.dir, name)); err != nil {
				sh.note(n)
			}
		}
	}
}
