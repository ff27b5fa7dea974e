package main

import (
	"bufio"
	"flag"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

// callTerminal is where the element's run method runs its scripts.
const callTerminal = "script"

// replay is `kplay replay`.
func replay(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	words, status, ok := parseFlags(flag.NewFlagSet("replay", flag.ContinueOnError), args, stdout, stderr)
	if !ok {
		return status
	}
	if len(words) == 0 || len(words) > 2 {
		return complain(stderr, statusUsage, "replay takes a link, and at most one file\n\n%s", usage)
	}
	link, err := linkOf(words[0])
	if err != nil {
		return complain(stderr, statusOf(err), "%v\n", err)
	}
	p, err := openLink(link)
	if err != nil {
		return complain(stderr, statusUsage, "%v\n", err)
	}
	defer p.Close()
	if len(words) == 1 && isTerminal(stdin) {
		return prompt(p, stdin, stdout, stderr)
	}
	text, header, err := loadScript(words[1:], stdin)
	if err != nil {
		return complain(stderr, statusOf(err), "%v\n", err)
	}
	if header.Vary != nil {
		return complain(stderr, statusUsage, "%v\n", script.ErrVaryInCall)
	}
	return runAsCall(p, text, header, stdout, stderr)
}

// linkOf reads @PATH from that file, since a long link does not fit on a command line.
func linkOf(word string) (string, error) {
	path, inFile := strings.CutPrefix(word, "@")
	if !inFile {
		return word, nil
	}
	// A script's link takes up to three characters for each of its bytes.
	data, err := readFile(path, 4*maxLinkBytes)
	if err != nil {
		return "", err
	}
	if len(data) > 4*maxLinkBytes {
		return "", errLarge
	}
	link, _, err := course.Decode(data)
	return link, err
}

// runAsCall runs a script as the element's run method does: its jobs stay, and nothing waits for them.
func runAsCall(p *engine.Playground, text string, header script.Script, stdout, stderr io.Writer) int {
	out := newOutput(stdout, stderr, header)
	defer out.flush()
	r := p.Start(callTerminal, text, out.write)
	out.follow(r)
	return out.status(r)
}

func isTerminal(in io.Reader) bool {
	file, ok := in.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// prompt runs each command as it is typed, and returns the status of the last one.
func prompt(p *engine.Playground, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	_, _ = io.WriteString(stderr, "The link is open. Type commands, and Ctrl-D to end.\n")
	keyboard := bufio.NewReader(stdin)
	for {
		command, err := readCommand(keyboard, stderr)
		if strings.TrimSpace(command) != "" {
			status = runAsCall(p, command, script.Script{}, stdout, stderr)
		}
		if err != nil {
			_, _ = io.WriteString(stderr, "\n")
			return status
		}
		if words := strings.Fields(command); len(words) > 0 && words[0] == "exit" {
			return status
		}
	}
}

// readCommand reads lines until they make a whole command.
func readCommand(keyboard *bufio.Reader, stderr io.Writer) (command string, err error) {
	for mark := "$ "; ; mark = "> " {
		_, _ = io.WriteString(stderr, mark)
		line, err := keyboard.ReadString('\n')
		command += line
		if err != nil || !isUnfinished(command) {
			return command, err
		}
	}
}

func isUnfinished(command string) bool {
	parse := func(text string) error {
		_, err := syntax.NewParser().Parse(strings.NewReader(text), "")
		return err
	}
	if err := parse(command); err != nil {
		return syntax.IsIncomplete(err)
	}
	// The end of the text also ends a here-document. Only inside one is a stray parenthesis no mistake.
	return parse(command+")\n") == nil || strings.HasSuffix(command, "\\\n")
}
