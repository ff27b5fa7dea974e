package tutorial

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

// clusterID is what `kafka-storage.sh random-uuid` prints, for the tutorial's next command to use.
const clusterID = "PlaygroundClusterId00A"

const stopOne = "docker stop kafka-2"

func skipped(what string) Plan { return Plan{Note: note.New("shell.skipped", what)} }

func skippedStart(what string) Plan {
	plan := skipped(what)
	plan.WouldStart = true
	return plan
}

// skippedStop is for a command that would stop brokers. instead is one that does.
func (s Setting) skippedStop(what, instead string) Plan {
	if s.Rules < rules.Release2 {
		return Plan{Note: note.New("shell.never-stops", what)}
	}
	return Plan{Note: note.New("shell.name-a-broker", what, instead)}
}

// stopServer is the plan for kafka-server-stop.sh, which stops all that it finds unless it has --node-id.
func (s Setting) stopServer(name string, args []string) Plan {
	server := s.Server
	options, _ := splitOptions(args, "")
	for _, o := range options {
		if o.name == "node-id" {
			server = slices.Index([]string{"1", "2", "3"}, o.value) + 1
		}
	}
	if server == 0 || s.Rules < rules.Release2 || slices.Contains(options, option{"process-role", "controller"}) {
		return s.skippedStop(name, "kafka-server-stop.sh --node-id=2")
	}
	return Plan{Command: []string{"sim", "broker", "stop", strconv.Itoa(server)}}
}

// skipSetup returns the plan for a command that downloads, installs, starts or stops Kafka.
// Some commands, such as curl, count as that only with certain arguments.
func (s Setting) skipSetup(name string, args []string) (Plan, bool) {
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return containsAny(arg, words...) })
	}
	switch name {
	case "kafka-server-start":
		return skippedStart(name), true
	case "zookeeper-server-start", "zkServer", "wget", "tar", "unzip", "gunzip",
		"apt", "apt-get", "yum", "dnf", "apk", "helm", "chown", "useradd", "adduser":
		return skipped(name), true
	case "kafka-server-stop":
		return s.stopServer(name, args), true
	case "zookeeper-server-stop":
		return s.skippedStop(name, stopOne), true
	case "kafka-storage":
		if mentions("random-uuid") {
			return Plan{Stdout: clusterID + "\n"}, true
		}
		return skipped(name), true
	case "systemctl", "service", "brew":
		switch {
		case mentions("restart"):
			return s.skippedStop(name, "docker restart kafka-2"), true
		case mentions("stop"):
			return s.skippedStop(name, stopOne), true
		case mentions("start"):
			return skippedStart(name), true
		}
		return skipped(name), true
	case "confluent":
		if mentions("stop", "destroy") {
			return s.skippedStop(name, stopOne), true
		}
		return skippedStart(name), mentions("start")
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
func (s Setting) skipContainerVerb(name, verb string, args []string) Plan {
	what := strings.TrimSpace(name + " " + verb)
	plan := s.skipVerb(what, verb)
	aboutTopics := slices.ContainsFunc(args, func(arg string) bool {
		return arg == "kt" || strings.HasPrefix(strings.ToLower(arg), "kafkatopic")
	})
	if (name == "kubectl" || name == "oc") && (aboutTopics || verb == "apply" || verb == "create" || verb == "get") {
		plan.Note = note.New("shell.no-kubernetes", what)
	} else if verb == "delete" && s.Rules >= rules.Release2 {
		plan.Note = note.New("shell.no-pods", what, stopOne)
	}
	return plan
}

func (s Setting) skipVerb(what, verb string) Plan {
	switch verb {
	case "run", "up", "start", "pull", "build", "create", "network", "volume", "apply", "wait", "port-forward",
		"version":
		return skipped(what)
	case "stop", "kill", "restart", "pause", "unpause", "down", "rm", "delete":
		return s.skippedStop(what, stopOne)
	case "ps", "get":
		if s.StdoutIsTerminal {
			return skipped(what)
		}
		// Another command reads this, as in `docker exec $(docker ps -q) …`, and any name will do for it.
		return Plan{Stdout: "kafka\n"}
	case "exec", "":
		return Plan{Stderr: what + ": no command was given\n", Status: 1}
	}
	return Plan{Note: note.New("shell.lacks", what), Status: 2}
}
