package shell

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

// clusterID is what `kafka-storage.sh random-uuid` gives to the lines that follow it.
const clusterID = "PlaygroundClusterId00A"

// skipSetup passes over a tutorial's lines that download, install or start
// Kafka, and reports whether args is one of them.
func (sh *shell) skipSetup(name string, args []string) (status int, ok bool) {
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(args[1:], func(arg string) bool {
			return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(arg, word) })
		})
	}
	stops := false
	switch name {
	case "kafka-storage":
		if mentions("random-uuid") {
			return sh.print(clusterID + "\n"), true
		}
	case "kafka-server-stop", "zookeeper-server-stop":
		stops = true
	case "systemctl", "service", "brew":
		stops = mentions("stop", "restart")
	case "confluent":
		stops = mentions("stop", "destroy")
		if !stops && !mentions("start") {
			return 0, false
		}
	case "curl":
		if !mentions(".tgz", ".tar", ".zip", ".yml", ".yaml", "apache.org", "githubusercontent") {
			return 0, false
		}
	case "git":
		if !mentions("clone") {
			return 0, false
		}
	case "java":
		if !mentions("-version") {
			return 0, false
		}
	case "ln":
		if !slices.ContainsFunc(args[1:], files.IsInstallation) {
			return 0, false
		}
	case "kafka-server-start", "zookeeper-server-start", "zkServer", "wget", "tar", "unzip", "gunzip",
		"apt", "apt-get", "yum", "dnf", "apk", "helm", "chown", "useradd", "adduser":
	default:
		return 0, false
	}
	if stops {
		sh.note(note.New("shell.never-stops", name))
	} else {
		sh.note(note.New("shell.skipped", name))
	}
	return 0, true
}
