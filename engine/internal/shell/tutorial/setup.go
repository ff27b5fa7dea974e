package tutorial

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/note"
)

// clusterID is what `kafka-storage.sh random-uuid` prints, for the tutorial's next command to use.
const clusterID = "PlaygroundClusterId00A"

func skipped(what string) Plan { return Plan{Note: note.New("shell.skipped", what)} }

// skippedStop is for a command that would stop a broker.
func skippedStop(what string) Plan { return Plan{Note: note.New("shell.never-stops", what)} }

// skipSetup returns the plan for a command that downloads, installs, starts or stops Kafka.
// Some commands, such as curl, count as that only with certain arguments.
func skipSetup(name string, args []string) (Plan, bool) {
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return containsAny(arg, words...) })
	}
	switch name {
	case "kafka-server-start", "zookeeper-server-start", "zkServer", "wget", "tar", "unzip", "gunzip",
		"apt", "apt-get", "yum", "dnf", "apk", "helm", "chown", "useradd", "adduser":
		return skipped(name), true
	case "kafka-server-stop", "zookeeper-server-stop":
		return skippedStop(name), true
	case "kafka-storage":
		if mentions("random-uuid") {
			return Plan{Stdout: clusterID + "\n"}, true
		}
		return skipped(name), true
	case "systemctl", "service", "brew":
		if mentions("stop", "restart") {
			return skippedStop(name), true
		}
		return skipped(name), true
	case "confluent":
		if mentions("stop", "destroy") {
			return skippedStop(name), true
		}
		return skipped(name), mentions("start")
	case "curl":
		return skipped(name), mentions(".tgz", ".tar", ".zip", ".yml", ".yaml", "apache.org", "githubusercontent")
	case "git":
		return skipped(name), mentions("clone")
	case "java":
		return skipped(name), mentions("-version")
	case "ln":
		return skipped(name), slices.ContainsFunc(args, IsInstallation)
	}
	return Plan{}, false
}

// skipContainerVerb returns the plan for a wrapper that has no command to run, such as `docker pull`.
func skipContainerVerb(name, verb string, stdoutIsTerminal bool) Plan {
	what := strings.TrimSpace(name + " " + verb)
	switch verb {
	case "run", "up", "start", "pull", "build", "create", "network", "volume", "apply", "wait", "port-forward",
		"version":
		return skipped(what)
	case "stop", "kill", "restart", "pause", "unpause", "down", "rm", "delete":
		return skippedStop(what)
	case "ps", "get":
		if stdoutIsTerminal {
			return skipped(what)
		}
		// Another command reads this, as in `docker exec $(docker ps -q) …`, and any name will do for it.
		return Plan{Stdout: "kafka\n"}
	case "exec", "":
		return Plan{Stderr: what + ": no command was given\n", Status: 1}
	}
	return Plan{Note: note.New("shell.lacks", what), Status: 2}
}
