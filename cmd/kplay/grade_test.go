package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kafka-playground/internal/homework"
	"kafka-playground/internal/journal"
)

const topicExercise = "#!kafka name=topic\n#: goal partitions t = 1 | Make a topic\n"

func TestGrade(t *testing.T) {
	t.Chdir(t.TempDir())
	untouched := linkTo(t, new(journal.New(1, topicExercise)).Text())
	for name, text := range map[string]string{
		"topic.sh": topicExercise, "broken.sh": "#!kafka\n#: gaol\n", "links.csv": "学生 1," + untouched + "\n=2,#j=1.AA\n",
		"old.csv": "\x8aw\x90\xb6," + untouched,
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const grades = homework.Header + "\n学生 1,topic,false,0,1,0,false,\n" +
		`"'=2",,false,,,,,damaged link: it may have been cut short when it was copied` + "\n"
	for _, c := range []struct {
		args, stdout, stderr string
		status               int
	}{
		{"topic.sh links.csv", grades, "", 0},
		{". links.csv", grades, "kplay: broken.sh:2: ", 0},
		{"topic.sh -", homework.Header + "\npiped,,false,,,,,no link\n", "", 0},
		{"topic.sh old.csv", "", "kplay: old.csv: line 1 is not UTF-8", 2},
		{"topic.sh gone.csv", "", "kplay: gone.csv: ", 127},
		{"links.csv topic.sh", "", "kplay: no exercise in links.csv", 1},
		{"topic.sh", "", "kplay: grade takes", 2},
	} {
		stdout, stderr, status := call("piped", strings.Fields("grade "+c.args)...)
		if stdout != c.stdout || !strings.HasPrefix(stderr, c.stderr) || (stderr == "") != (c.stderr == "") || status != c.status {
			t.Errorf("%s: got %q, %q, %d", c.args, stdout, stderr, status)
		}
	}

	file, err := os.Create(filepath.Join(t.TempDir(), "grades.csv"))
	if err != nil {
		t.Fatal(err)
	}
	kplay([]string{"grade", "topic.sh", "links.csv"}, nil, file, io.Discard)
	_ = file.Close()
	if got, _ := os.ReadFile(file.Name()); string(got) != "\uFEFF"+grades {
		t.Errorf("a file for Excel has %q", got)
	}
}
