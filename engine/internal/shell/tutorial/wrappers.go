package tutorial

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/rules"
)

// wrapping is what sudo, docker or kubectl was asked to do.
type wrapping struct {
	// inner is the command to run. If there is none, verb is the subcommand, such as "pull".
	inner    []string
	verb     string
	exports  []string
	detached bool
	// dropsInput is true if the real wrapper would give inner no input. needsTerminal is true if it wants a TTY.
	dropsInput, needsTerminal bool
	// container is the one that exec enters, or that run makes from image.
	container, image string
	// request is set for docker's other verbs.
	request *Request
}

// WrapperNames lists the commands that are taken off the command inside them.
func WrapperNames() []string {
	return []string{
		"sudo", "su", "nohup", "stdbuf", "winpty", "call",
		"docker", "docker-compose", "podman", "podman-compose", "kubectl", "oc",
	}
}

// unwrap takes one wrapper off a command line.
func unwrap(args []string) (w wrapping, ok bool) {
	switch name, rest := command.Name(args[0]), args[1:]; name {
	case "sudo":
		options, inner := splitOptions(rest, "EHisnkS", "login", "shell", "preserve-env", "non-interactive", "set-home")
		for len(inner) > 0 && strings.Contains(inner[0], "=") {
			w.exports, inner = append(w.exports, inner[0]), inner[1:]
		}
		w.inner = inner
		if len(inner) == 0 && len(options) > 0 {
			w.inner = []string{"bash"}
		}
	case "su":
		w.inner = []string{"bash"}
		if slices.Contains(rest, "-c") {
			w.inner = append(w.inner, rest[slices.Index(rest, "-c"):]...)
		}
	case "nohup", "stdbuf", "winpty", "call":
		_, w.inner = splitOptions(rest, "")
	case "docker", "docker-compose", "podman", "podman-compose":
		w = unwrapDocker(name, rest)
	case "kubectl", "oc":
		w = unwrapKubectl(rest)
	default:
		return w, false
	}
	return w, true
}

// Inside returns the command that a wrapper runs, which may be none. It is false if args[0] is no wrapper.
func Inside(args []string) ([]string, bool) {
	w, ok := unwrap(args)
	return w.inner, ok
}

type option struct{ name, value string }

// splitOptions separates leading options from what follows. All take a value
// except the given short and long switches.
func splitOptions(args []string, shortSwitches string, longSwitches ...string) (options []option, rest []string) {
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		word := args[0]
		args = args[1:]
		if word == "--" {
			break
		}
		var o option
		var complete bool
		if long, ok := strings.CutPrefix(word, "--"); ok {
			o.name, o.value, complete = strings.Cut(long, "=")
			complete = complete || slices.Contains(longSwitches, o.name)
		} else {
			letters := word[1:]
			for ; letters != "" && strings.Contains(shortSwitches, letters[:1]); letters = letters[1:] {
				options = append(options, option{name: letters[:1]})
			}
			if letters == "" || letters[0] == '=' {
				continue
			}
			o, complete = option{letters[:1], strings.TrimPrefix(letters[1:], "=")}, len(letters) > 1
		}
		if !complete && len(args) > 0 {
			o.value, args = args[0], args[1:]
		}
		options = append(options, o)
	}
	return options, args
}

func unwrapDocker(program string, args []string) (w wrapping) {
	for w.verb == "" || w.verb == "compose" || w.verb == "container" {
		if w.verb == "compose" {
			program += " compose"
		}
		_, args = splitOptions(args, "Dv", "debug", "tls", "verbose", "compatibility", "version")
		if len(args) == 0 {
			return wrapping{verb: "version"}
		}
		w.verb, args = args[0], args[1:]
	}
	if w.verb != "exec" && w.verb != "run" {
		w.request = newRequest(program, w.verb, args)
		return w
	}
	options, args := splitOptions(args, "ditTPq", "rm", "detach", "interactive", "tty", "no-TTY", "no-tty", "privileged",
		"init", "no-deps", "quiet", "read-only", "publish-all", "service-ports", "remove-orphans", "build")
	if len(args) == 0 {
		return w
	}
	w.image, w.inner = args[0], args[1:]
	if w.verb == "exec" {
		w.container = args[0]
	}
	w.dropsInput = !strings.Contains(program, "compose")
	for _, o := range options {
		switch o.name {
		case "i", "interactive":
			w.dropsInput = false
		case "t", "tty":
			w.needsTerminal = program == "docker"
		case "name":
			w.container = o.value
		case "e", "env":
			w.exports = append(w.exports, o.value)
		case "d", "detach":
			w.detached = true
		case "entrypoint":
			if o.value != "" {
				w.inner = append([]string{o.value}, w.inner...)
			}
		}
	}
	if len(w.inner) > 0 && w.inner[0] == "--" {
		w.inner = w.inner[1:]
	}
	return w.inImage(w.image, !w.detached)
}

// inImage adjusts the command for what the image is: kcat's image runs kcat on its arguments.
func (w wrapping) inImage(image string, attached bool) wrapping {
	switch {
	case len(w.inner) == 0:
	case strings.HasPrefix(w.inner[0], "-") && (strings.Contains(image, "kcat") || strings.Contains(image, "kafkacat")):
		w.inner = append([]string{"kcat"}, w.inner...)
	case w.verb == "run" && !attached && (w.inner[0] == "sleep" || w.inner[0] == "tail"):
		w.inner = nil // This only keeps a container alive, for later commands to exec into.
	}
	return w
}

func unwrapKubectl(args []string) (w wrapping) {
	if i := slices.Index(args, "--"); i >= 0 {
		args, w.inner = args[:i], args[i+1:]
	}
	// Options may stand before and after the verb and the pod.
	var words []string
	image, attached, hasInput := "", false, false
	for len(args) > 0 && len(words) < 3 {
		var options []option
		options, args = splitOptions(args, "itqAw", "stdin", "tty", "quiet", "rm", "command", "attach")
		for _, o := range options {
			if o.name == "image" {
				image = o.value
			}
			attached = attached || o.name == "t" || o.name == "tty"
			hasInput = hasInput || o.name == "i" || o.name == "stdin"
		}
		if len(args) > 0 {
			words, args = append(words, args[0]), args[1:]
		}
	}
	if len(words) > 0 {
		w.verb = words[0]
	}
	w.dropsInput = !hasInput && w.verb != "rsh"
	switch {
	case w.verb != "exec" && w.verb != "run" && w.verb != "rsh":
		w.inner = nil
	case w.inner == nil && len(words) == 3:
		w.inner = append(words[2:], args...)
	case w.inner == nil && (attached || w.verb == "rsh"):
		w.inner = []string{"sh"}
	}
	return w.inImage(image, attached)
}

// OpensShell reports whether a command line asks for an interactive shell, as `docker exec -it kafka bash`
// does. The playground has only one machine, so the reader stays in the shell that they are in.
// server is the one whose container it names, or 0.
func OpensShell(args []string, level rules.Level) (server int, opens bool) {
	for range len(WrapperNames()) {
		w, ok := unwrap(args)
		if !ok || len(w.inner) == 0 {
			break
		}
		plan := w.plan(level)
		args, server = plan.Command, cmp.Or(plan.Server, server)
	}
	isShell := slices.Contains([]string{"bash", "sh", "ash", "zsh"}, args[0][strings.LastIndex(args[0], "/")+1:])
	givesWork := func(arg string) bool { return arg != "--login" && strings.Trim(arg, "il") != "-" }
	return server, isShell && !slices.ContainsFunc(args[1:], givesWork)
}
