package script_test

import (
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func warningsOf(t *testing.T, text string) string {
	t.Helper()
	_, warnings := script.Review(text, nil)
	var all []string
	for _, w := range warnings {
		all = append(all, w.Error())
	}
	return strings.Join(all, "\n")
}

const (
	groups  = "kafka-consumer-groups.sh --bootstrap-server b:9092 --group g --topic t "
	serve   = "sim consume --topic t --group g &\nsleep 20\n"
	behind  = "#!kafka\n" + create + "sim produce --topic t --count 20\nsim consume --topic t --group g --count 5\n#: start\n"
	selling = "#!kafka\n" + create + "sim produce --topic t --rate 3 &\n" + slowJob + "sleep 20\n#: start\n"
	looping = "#!kafka\n" + create + "while :; do sim produce --topic t --count 3; sleep 1; done &\n" + slowJob +
		"sleep 20\n#: start\n"
	faster = "#: solution\npkill -f 'sim consume'; sleep 30\n" + serve
)

func TestALazyRouteIsAWarningThatCanBeRepeated(t *testing.T) {
	const solved = "#: solution\n" + serve
	for text, want := range map[string]string{
		behind + "#: goal lag g = 0\n" + solved:                                 "delete the offsets",
		behind + "#: goal pending g = 0\n" + solved:                             "skip to the end",
		behind + "#: goal processed g >= 20\n" + solved:                         "read into /dev/null",
		behind + "#: goal members g = 3\n#: solution\n" + serve + serve + serve: "read into /dev/null",
		behind + "#: goal records t = 0\n#: solution\nkafka-configs.sh --bootstrap-server b:9092 --alter --topic t " +
			"--add-config retention.ms=1000\nsleep 11m": "recreate the topic",
		selling + "#: goal pending g < 9\n#: goal missed g = 0\n" + faster: "stop the producers",
		looping + "#: goal pending g < 9\n#: goal missed g = 0\n" + faster: "stop the producers",
		selling + "#: goal lag g = 0\n#: goal rate t = 0\n#: goal services g = 0\n" +
			"#: solution\nkill -STOP %1; sleep 2m; kill %2; sleep 5": "stop the producers, and read into /dev/null",
		behind + "#: drill D\nsim produce --topic t --count 5; sleep 20\n#: goal processed g >= 25\n" + solved: "read into /dev/null",
	} {
		summary, commands, _ := strings.Cut(warningsOf(t, text), "\n")
		if !strings.Contains(summary, "a lazy route solves the exercise: "+want+".") {
			t.Errorf("%s\ngives %q, want %q", text, summary, want)
			continue
		}
		expectFailures(t, text, nil)
		expectFailures(t, text+"\n#: wrong\n{ "+commands+"\n} || true", nil, "this wrong fix solves the exercise")
	}
}

func TestALazyRouteIsTriedOnEachStage(t *testing.T) {
	text := behind + "#: goal partitions t = 6\n#: solution\n" + grow + "#: stage\n#: goal lag g = 0\n#: solution\n" + serve
	if got := warningsOf(t, text); !strings.HasPrefix(got, "line 10: a lazy route solves stage 2: delete the offsets") {
		t.Error(got)
	}
}

func TestNoWarningOfASoundExerciseOrItsOwnSolution(t *testing.T) {
	for _, text := range []string{
		threeStages,
		behind + "#: goal unhandled g t = 0\n#: goal sent-by t p1 = 20\n#: solution\n" + serve,
		behind + "#: goal pending g = 0\n#: goal skipped g > 0\n#: goal sent-by t p1 = 20\n#: solution\n" +
			groups + "--reset-offsets --to-latest --execute",
		behind + "#: goal processed g >= 20\n#: solution\n" + idles + " \\\n --group g",
		strings.Replace(behind, "#: start", "look() { "+idles+" --group g; }\n#: start", 1) +
			"#: goal processed g >= 20\n#: solution\nlook",
		selling + "#: goal producers t = 0\n#: goal sent-by t p1 > 0\n#: solution\nkill %1; sleep 5",
		selling + "#: goal services g = 0\n#: goal sent-by t p1 > 0\n#: solution\nkill %2; sleep 30",
		behind + "#: goal partitions t = 3\n#: answer lag g | How far?",
	} {
		expectFailures(t, text, nil)
		if got := warningsOf(t, text); got != "" {
			t.Errorf("%s\ngives %s", text, got)
		}
	}
}

func TestOtherWarnings(t *testing.T) {
	named := strings.NewReplacer("--topic t", "--topic orders", "--group g", "--group billing").Replace(behind)
	for text, want := range map[string]string{
		named + "#: goal lag biling = 0":                            `line 6: the group "biling" never exists: did you mean "billing"?`,
		named + "#: answer committed billing sales 0 | Where?":      `line 6: the topic "sales" never exists, only: orders`,
		named + "#: drill D\ntrue\n#: goal lost Orders = 0":         `line 8: the topic "Orders" never exists: did you mean "orders"?`,
		"#!kafka\n#: drill D\n" + create + "#: goal end t = 1":      "",
		"#!kafka\n#: goal partitions t = 3\n#: solution\n" + create: "",
		"#!kafka view=log\n#: goal partitions t = 3\n#: solution\n" + create: "line 1: the reader has nothing to solve the " +
			"exercise with: add terminal or controls to view=",
		"#!kafka view=controls\n#: goal partitions t = 3\n#: solution\n" + create: "",
		"#!kafka view=log\n" + create + "#: answer partitions t | How many?":      "",
		"echo a\n# > b":               "line 2: this is not compared with any output: write it as #>",
		"echo a\n#&gt; b":             "line 2: this is not compared with any output: write it as #>",
		"true\n# : start":             "line 2: this is no directive: write it as #: start",
		"true\n#; start":              "line 2: this is no directive: write it as #: start",
		"# start here\ntrue":          "",
		"#: ask A | B ｜ C | *D\ntrue": "line 1: the full-width ｜ does not part choices: write |",
	} {
		if got := warningsOf(t, text); got != want {
			t.Errorf("%s\ngives %q, want %q", text, got, want)
		}
	}
}

func TestLookalikesFailTheCheckAndStillParse(t *testing.T) {
	for text, want := range map[string]string{
		"echo a\n#＞ b":       "line 2: *only looks like #>",
		"echo a\n#\u200b> b": "line 2: *only looks like #>",
		"echo a\n#》 b":       "line 2: *only looks like #>",
		"true\n#：start":      "line 2: *only looks like #:",
		"echo a #＞ b":        "line 1: #> counts only on a line of its own",
		growing + "#: solution\n" + grow + "#＞ b": "line 7: *only looks like #>",
	} {
		mustParse(t, text)
		expectFailures(t, text, nil, want)
	}
	if failures := script.Check("echo a\n＃＞ b", nil); len(failures) == 0 {
		t.Error("a full-width # passes")
	}
}

func TestMisspeltHeaders(t *testing.T) {
	for _, header := range []string{
		"#!Kafka", "#!KAFKA view=log", "#! kafka", "# !kafka", "#!kafak", "#!kafkaview=log", "#!/kafka", "!#kafka",
		"＃！ｋａｆｋａ", "#！kafka", "\u200b#!kafka", "#kafka view=log", "#!kafka:", "#!kafka,view=log",
	} {
		if failures := script.Check("\n"+header+"\ntrue", nil); len(failures) == 0 ||
			!strings.HasPrefix(failures[0].Error(), "line 2: this is no header") {
			t.Errorf("%q: %v", header, failures)
		}
	}
	for _, first := range []string{"", "#!kafka", "#!/bin/bash", "# Kafka", "#kafka", "# kafka name=x", "#!java", "kafka", "#!"} {
		if script.HasMisspeltHeader(first + "\ntrue") {
			t.Errorf("%q counts as misspelt", first)
		}
	}
}

func TestAnAnswerThatTheFixChangesIsWarnedOf(t *testing.T) {
	const answer, goal = "#: answer partitions t | How many?\n", "#: goal partitions t = 4\n"
	const fix = "#: solution\nkafka-topics.sh --bootstrap-server b:9092 --alter --topic t --partitions 4\n"
	for demands, want := range map[string]int{answer + goal: 1, goal + answer: 0} {
		failures, warnings := script.Review("#!kafka\n"+create+"#: start\n"+demands+fix, nil)
		if len(failures) > 0 || len(warnings) != want || want > 0 && !strings.Contains(warnings[0].Message, "from 3 to 4") {
			t.Errorf("%sgives %v and %v", demands, failures, warnings)
		}
	}
}
