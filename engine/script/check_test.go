package script_test

import (
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

const (
	topics = "kafka-topics.sh --bootstrap-server b:9092 --topic t "
	create = topics + "--create --partitions 3\n"
	grow   = topics + "--alter --partitions 6\n"
	// growing takes lines 1 to 4.
	growing = "#!kafka\n" + create + "#: start\n#: goal partitions t = 6\n"
	// lagging takes lines 1 to 5.
	lagging = "#!kafka\n" + create + "sim produce --topic t --count 20\n#: start\n#: goal processed g = 20\n"
	slowJob = "sim consume --topic t --group g --work 1s &\n"
	idles   = "kafka-console-consumer.sh --bootstrap-server b:9092 --topic t --from-beginning"
)

func TestCheckPasses(t *testing.T) {
	for name, text := range map[string]string{
		"output":            create + "#> Created topic t.\necho a; echo b >&2; echo c\n\n#> a\n#> c",
		"only the last":     "echo a\necho b\n#> b",
		"here-documents":    "cat <<E\n#> a\nE\n#> #> a\ncat <<E | cat; echo c\nb\nE\n#> b\n#> c\ncat <<E\nd\nE\necho e\n#> e",
		"loop":              "for i in 1 2; do\n  echo $i\ndone\n#> 1\n#> 2",
		"blank and padding": `printf '\n a  \n\n\tb\r\1\377\n\n'` + "\n#>  a\n#>\n#> \tb\\x0d\\x01\\xff",
		"no output":         "true\n#>",
		"expected failure":  create + "! " + create + "! false &\nsleep 1",
		"steps share state": "# A\nx=1; false || true\n# B\necho $x\n#> 1",
		"idle consumer":     create + "sim produce --topic t --entities 1 --count 1\n" + idles + "\n#> order-1 created",
		"timeout":           create + "timeout 3 " + idles,
		"killed jobs":       create + slowJob + "sleep 5; kill $!; wait $!\n" + slowJob + "kill -9 $!\nwait $!",
		"a job's output":    "(sleep 1; echo job) &\n#> job\n# B\n{ sleep 2; echo own; }\n#> own",
		"exercise":          growing + "#: solution\n" + grow + "#: wrong\n! " + topics + "--alter --partitions 2\n#: wrong\ntrue",
		"fresh for a fix":   growing + "#: wrong\n" + topics + "--delete\n#: solution\n" + grow,
		"solution sleeps":   lagging + "#: solution\n" + slowJob + "sleep 30",
	} {
		if failures := script.Check(text, nil); failures != nil {
			t.Errorf("%s: %v", name, failures)
		}
	}
}

// expectFailures wants one failure for each pattern, in which * stands for any text.
func expectFailures(t *testing.T, text string, named []string, patterns ...string) {
	t.Helper()
	failures := script.Check(text, named)
	if !slices.EqualFunc(failures, patterns, func(f script.Failure, pattern string) bool {
		rest, ok := f.Error(), true
		for part := range strings.SplitSeq(pattern, "*") {
			_, rest, ok = strings.Cut(rest, part)
			if !ok {
				break
			}
		}
		return ok
	}) {
		t.Errorf("%q:\n got %q\nwant %q", text, failures, patterns)
	}
}

func TestCheckFails(t *testing.T) {
	for text, want := range map[string][]string{
		"seq 3\n#> 1\n#> 5\n#> 3":                   {"line 3: the output differs*\n- 5\n+ 2"},
		"seq 2\n#> 1":                               {"line 2: the output differs*\n+ 2"},
		"echo a\n#>":                                {"line 2: the output differs"},
		"echo a >&2\n#> a":                          {"line 2: the output differs*\n- a"},
		"seq 99999\n#>":                             {"line 2: *more than the 256 KiB"},
		"# A\n\ntrue\n#> \nnope\n#> a":              {"line 5: this command failed with status 127*nope: command not found\nnote: "},
		"false; true\nfalse":                        {"line 1: this command failed", "line 2: this command failed"},
		"! true\n! true &\nsleep 1":                 {"line 1: this command did not fail", "line 2: this command did not fail"},
		"sim consume --oops &\nsleep 5":             {"line 1: this command failed*oops"},
		"kill 4242":                                 {"line 1: this command failed"},
		"(exit 143)":                                {"line 1: this command failed with status 143"},
		"exit\ntrue\ntrue":                          {"line 2: this command never ran"},
		"kill -9 $$\ntrue":                          {"line 1: a signal ended the shell", "line 2: this command never ran"},
		"true\n! sleep infinity\nfalse\n# B\nfalse": {"line 2: this command does not end*can never happen"},
		"true\n$ echo a":                            {"line 2: this needs a paste repair*prompt*\ntrue\necho a"},
		topics + "\u2013list":                       {"line 1: this needs a paste repair*--list"},
		"true\n# A\ntrue\nif )":                     {"line 4: syntax error"},
		"true\ncat <<E\na":                          {"line 2: "},
		"#!kafka view=lag,lgo\n#: sart\n#> a":       {"line 1: *lgo", "line 2: *sart", "line 3: #> is the output"},

		growing:                                                                      {"line 4: this exercise has no #: solution"},
		growing + "#: solution\ntrue":                                                {"line 5: the solution does not solve the exercise:\ngoal partitions t = 6: it is 3"},
		growing + "#: solution\nfalse":                                               {"line 6: this command failed"},
		growing + "#: solution\n" + grow + "#> a":                                    {"line 7: the output differs"},
		growing + "#: solution\n" + grow + "#: wrong\n" + grow:                       {"line 7: this wrong fix solves the exercise"},
		growing + "#: solution\n" + grow + "#: wrong\ntypo":                          {"line 8: this command failed"},
		create + "#: goal partitions t = 3\n#: solution\ntrue":                       {"line 2: the exercise starts solved"},
		"#: goal partitions typo = 3\n#: solution\n" + create:                        {"line 2: the solution does not solve*typo"},
		lagging + "#: solution\n" + slowJob:                                          {"line 6: *until time has passed; end it with sleep 30"},
		lagging + "#: solution\n" + slowJob + "sleep 30\n#: wrong\n" + slowJob:       {"line 9: this wrong fix solves the exercise after waiting 30 s"},
		strings.Replace(lagging, "#: start\n", slowJob, 1) + "#: solution\nsleep 30": {"line 5: *solved after merely waiting 30 s"},
	} {
		expectFailures(t, text, nil, want...)
	}
}

func TestCheckEndsAnEndlessScript(t *testing.T) {
	expectFailures(t, "true\nyes >/dev/null\ntrue", nil, "line 2: this command does not end*limit")
}

func TestCheckFollowsChains(t *testing.T) {
	named := []string{
		"#!kafka name=a\n# A\nx=1\n" + create + "#: goal partitions t = 6\n#: solution\n" + grow + "#: wrong\nx=2",
		"#!kafka name=fails\nfalse", "#!kafka name=pasted\n$ true",
	}
	expectFailures(t, "#!kafka after=a\necho $x; sim get partitions t\n#> 1\n#> 6", named)
	expectFailures(t, "\n#!kafka after=a\nfalse\n#: start\necho $x\n#> 2", named, "line 3: this command failed", "line 6: the output differs")
	expectFailures(t, "#!kafka after=fails\ntrue", named, "line 1: the scripts that this one follows do not run through")
	expectFailures(t, "#!kafka after=pasted", named, "line 1: *needs a paste repair")
	expectFailures(t, "#!kafka after=b\n#: oops", named, "line 1: no script on this page has name=b", "line 2: *oops")
	expectFailures(t, "#!kafka name=a", named, "line 1: two scripts on this page have name=a")
}

func TestCheckOffersFreshOutput(t *testing.T) {
	got := script.Check("#!kafka after=a\nprintf 'a \\n\\nb'\n#> x\n\n#> y", []string{"#!kafka name=a\ntrue\ntrue"})
	if len(got) != 1 || !slices.Equal(got[0].Stale, []int{3, 5}) || !slices.Equal(got[0].Fresh, []string{"#> a", "#>", "#> b"}) {
		t.Errorf("got %#v", got)
	}
}

func TestCheckFindsCommentsThatNothingReads(t *testing.T) {
	const output, directive = ": #> counts only on a line of its own", ": #: counts only on a line of its own"
	for text, want := range map[string][]string{
		"#!kafka\n# A\necho a #> b":                     {"line 3" + output},
		"for i in 1; do\n  echo $i\n  #> 2\ndone":       {"line 3" + output},
		"f() {\n  #> 1\n  echo $(\n    #> 2\n  )\n}":    {"line 2" + output, "line 4" + output},
		"echo a |\n#> a\n  cat":                         {"line 2" + output},
		"cat <<E #> b\na\nE":                            {"line 1" + output},
		"if true; then\n  true\n  #: then Why.\nfi":     {"line 3" + directive},
		"true #: start":                                 {"line 1" + directive},
		growing + "#: solution\n" + grow + "true #> a":  {"line 7" + output},
		"echo '#> a' b#: # why\ncat <<E\n#> c\n#: d\nE": nil,
	} {
		expectFailures(t, text, nil, want...)
	}
}
