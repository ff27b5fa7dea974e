//go:build unix

package reference

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The programs behind tool.sh are replaced by echo, so nothing is dialled.
func TestToolsReachOnlyTheLocalCluster(t *testing.T) {
	home := t.TempDir()
	const all = "localhost:9092,localhost:9093,localhost:9094"
	launcher, err := filepath.Abs("../../kafka/tool.sh")
	write := func(name, text string) error { return os.WriteFile(filepath.Join(home, name), []byte(text), 0o700) }
	if err := errors.Join(err,
		os.Mkdir(home+"/bin", 0o700),
		os.Symlink(launcher, home+"/bin/tool"),
		os.Symlink(launcher, home+"/bin/kcat"),
		os.Symlink(launcher, home+"/bin/kafka-cluster"),
		os.Symlink(launcher, home+"/bin/kafka-metadata-quorum"),
		write("java", "#!/bin/sh\nshift; echo \"$@\"\n"),
		write("kcat", "#!/bin/sh\necho \"$@\"\n"),
		write("tools.txt", "tool Class\nkafka-cluster Class\n"),
		write("local", "acks=1\nbootstrap.servers=localhost:9092\n"),
		write("remote", "bootstrap.servers : far:1\n"),
	); err != nil {
		t.Fatal(err)
	}
	const refused = ""
	for command, want := range map[string]string{
		"tool --bootstrap-server far:1 --topic t":               "--bootstrap-server " + all + " --topic t",
		"tool --bootstrap-server localhost:9094,localhost:9092": "--bootstrap-server localhost:9094,localhost:9092",
		"tool --bootstrap-server localhost:9094,far:1":          "--bootstrap-server " + all,
		"tool --bootstrap-server localhost:90921":               "--bootstrap-server " + all,
		"tool --admin.config remote":                            refused,
		"kafka-cluster cluster-id -b far:1":                     "cluster-id -b " + all,
		"kafka-cluster cluster-id -C far:1":                     "cluster-id -C localhost:9190",
		"kafka-cluster cluster-id -bfar:1":                      refused,
		"kafka-metadata-quorum add-controller":                  refused,
		"kcat -L -b localhost:9093":                             "-L -b localhost:9093",
		"tool -boot=far:1":                                      "-boot=" + all,
		"tool --bootstrap-server --list":                        "--bootstrap-server --list",
		"tool --bootstrap-c far:1":                              "--bootstrap-c localhost:9190",
		"tool --command-property=bootstrap.servers=far:1":       "--command-property=bootstrap.servers=" + all,
		"tool --command-config local":                           "--command-config local",
		"tool --command-config remote":                          refused,
		"tool --producer.c=remote":                              refused,
		"kcat -Cqbfar:1 -t b":                                   "-Cqb " + all + " -t b",
		"kcat -L -X metadata.broker.list=far:1":                 "-L -X metadata.broker.list=" + all,
		"kcat -LF remote":                                       refused,
	} {
		words := strings.Fields(command)
		cmd := exec.CommandContext(t.Context(), home+"/bin/"+words[0], words[1:]...)
		cmd.Dir = home
		output, err := cmd.Output()
		if got := strings.TrimSpace(string(output)); got != want || (err != nil) != (want == refused) {
			t.Errorf("%s: ran %q (%v), want %q", command, got, err, want)
		}
	}
}
