package tutorial

import (
	"reflect"
	"strings"
	"testing"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

func TestDecideUnderRelease1(t *testing.T) {
	runs := func(line string) Plan { return Plan{Command: strings.Fields(line)} }
	says := func(id, what string) Plan { return Plan{Note: note.New(id, what)} }
	for line, want := range map[string]Plan{
		"sudo -u kafka docker exec k ls":   runs("docker exec k ls"), // One wrapper comes off at a time.
		"docker compose -f a exec -T k ls": runs("ls"),
		"docker run -it edenhill/kcat -L":  runs("kcat -L"),
		"kubectl -n a exec -it p -- ls -l": runs("ls -l"),
		"docker exec -d -e A=1 k ls":       {Command: []string{"ls"}, Exports: []string{"A=1"}, Detached: true},
		"docker run -d image sleep 9":      says("shell.skipped", "docker run"),
		"docker ps":                        says("shell.skipped", "docker ps"),
		"curl -O a.tgz":                    says("shell.skipped", "curl"),
		"systemctl start kafka":            {Note: note.New("shell.skipped", "systemctl"), WouldStart: true},
		"systemctl restart kafka":          says("shell.never-stops", "systemctl"),
		"bin/kafka-server-stop.sh":         says("shell.never-stops", "kafka-server-stop"),
		"docker compose down":              says("shell.never-stops", "docker down"),
		"bin/kafka-storage.sh random-uuid": {Stdout: "PlaygroundClusterId00A\n"},
		"docker exec k":                    {Stderr: "docker exec: no command was given\n", Status: 1},
		"docker logs k":                    {Note: note.New("shell.lacks", "docker logs"), Status: 2},
	} {
		if got, ok := Decide(strings.Fields(line), Setting{Rules: rules.Release1, StdoutIsTerminal: true}); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %t; want %+v", line, got, ok, want)
		}
	}
	for _, line := range []string{"awk", "curl localhost", "git status", "ln -s a b", "confluent kafka topic list"} {
		if got, ok := Decide(strings.Fields(line), Setting{Rules: rules.Release1, StdoutIsTerminal: true}); ok {
			t.Errorf("%s is no setup, but has the plan %+v", line, got)
		}
	}
	if got, _ := Decide([]string{"docker", "ps", "-q"}, Setting{Rules: rules.Release1}); got.Stdout != "kafka\n" {
		t.Errorf("docker ps into a pipe: %+v", got)
	}
}

func TestOpensShell(t *testing.T) {
	for line, want := range map[string]bool{
		"docker exec -it k /bin/bash": true, "sudo su - kafka": true, "oc rsh p": true, "bash -il": true,
		"docker exec -it k bash -c ls": false, "docker exec k ls": false, "bash f.sh": false,
	} {
		if _, got := OpensShell(strings.Fields(line), rules.Newest); got != want {
			t.Errorf("%s: got %t", line, got)
		}
	}
}

func TestServerNamed(t *testing.T) {
	for name, want := range map[string]int{
		"kafka-2": 2, "broker3": 3, "kafka01": 1, "demo-kafka-2-1": 2, "demo_kafka3_1": 3, "demo-kafka-1": 1, "node2": 2,
		"connect-demo-kafka-3": 3, "kafka": 0, "kafka-4": 0, "kafka-0": 0, "kafka-12": 0, "": 0, "reader": 0,
		"zookeeper-1": 0, "controller-2": 0, "demo-kafka-ui-1": 0, "kafka-connect-1": 0, "consumer1": 0,
	} {
		if got := ServerNamed(name); got != want {
			t.Errorf("%q: got %d, want %d", name, got, want)
		}
	}
}
