package shell_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

func noteIDs(r engine.Result) string {
	var ids []string
	for _, n := range r.Notes {
		ids = append(ids, strings.TrimPrefix(n.ID, "shell."))
	}
	return strings.Join(slices.Compact(ids), " ")
}

type expectation struct {
	script, stdout, notes string
	status                int
}

func check(t *testing.T, cases []expectation) {
	t.Helper()
	for _, c := range cases {
		if r := run(c.script); r.Stdout != c.stdout || noteIDs(r) != c.notes || r.ExitCode != c.status {
			t.Errorf("%.200s\n got %.200q [%s] %d %.200s\nwant %q [%s] %d", c.script, r.Stdout, noteIDs(r), r.ExitCode, r.Stderr, c.stdout, c.notes, c.status)
		}
	}
}

func nested(open, middle, end string, depth int) string {
	return strings.Repeat(open, depth) + middle + strings.Repeat(end, depth)
}

func TestLimits(t *testing.T) {
	const sixteenMiB = "x=x; for i in {1..24}; do x=$x$x; done; "
	cases := []expectation{
		{nested("{ ", "echo a", "; }", 100), "a\n", "", 0},
		{nested("echo $(", "echo a", ")", 100), "a\n", "", 0},
		{"echo a; " + nested("{ ", ":", "; }", 101), "", "limit.nesting", 2},
		{"f() { (($1 < 100)) && f $(($1 + 1)) || echo $1; }; f 1 | head -1", "100\n", "", 0},
		{"f() { f; }; f; echo no", "", "limit.nesting", 1},
		{`x='eval "$x"'; eval "$x"`, "", "limit.nesting", 1},
		{"echo '. ./f' > f; . ./f", "", "limit.nesting", 1},
		{"echo 'bash f' > f; bash f", "", "limit.nesting", 1},
		{strings.Repeat("sudo ", 5000) + "true", "", "limit.nesting", 1},
		{strings.Repeat("true && ", 50_000) + "true", "", "limit.nesting", 2},
		{"for i in {1..200}; do sleep 9 & done; echo a", "a\n", "", 0},
		{"for i in {1..201}; do sleep 9 & done; echo a", "", "limit.commands", 1},
		{":(){ :|:& };:; sleep 1; ps | wc -l", "4\n", "limit.commands limit.nesting", 0},
		{"echo {1..999999999}", "", "limit.expansion", 1},
		{"for i in {1..1025}{1..1024}; do :; done", "", "limit.expansion", 1},
		{sixteenMiB + "echo ${#x}", "16777216\n", "", 0},
		{sixteenMiB + "x+=x", "", "limit.expansion", 1},
		{"x=x; while :; do x=$x$x; done", "", "limit.expansion", 1},
		{"a=(x); while :; do a+=(\"${a[*]}\"); done", "", "limit.expansion", 1},
		{sixteenMiB + "a=$x b=$x c=$x d=$x", "", "limit.variables", 1},
		{"x=$(cat /dev/zero)", "", "limit.expansion", 1},
		{"printf %999999999999s", "", "limit.expansion", 1},
		{"head -c 16777216 /dev/zero > f; wc -c < f; echo >> f", "16777216\n", "limit.file", 153},
		{"for f in a b c d e; do head -c 16M /dev/zero > $f; done", "", "limit.disk", 153},
		{"touch {1..10000} 2> /dev/null", "", "limit.disk", 1},
		{"sort /dev/zero", "", "limit.held", 2},
		{"sleep 1e18", "", "limit.time", 1},
		{"sleep 36000d; date +%Y", "2124\n", "", 0},
		{"#" + strings.Repeat("x", 2<<20-1), "", "", 0},
		{strings.Repeat("# a\n\n  # b\n", 50_000) + "echo $LINENO", "150001\n", "", 0},
		{"{ echo a\n" + strings.Repeat("# a\n", 50_000) + "echo b; }", "a\nb\n", "", 0},
		{"grep -c '# a' <<E\n" + strings.Repeat("# a\n", 5000) + "E", "5000\n", "", 0},
		{"echo '\n" + strings.Repeat("# a\n", 5000) + "' | grep -c a", "5000\n", "", 0},
		{"#" + strings.Repeat("x", 2<<20), "", "limit.script", 2},
	}
	for _, pair := range [][2]string{{"$(", ")"}, {"( ", " )"}, {"if ", "; then :; fi"}, {"\"${x:-", "}\""}, {"$((", "))"}, {"{a,", "}"}} {
		cases = append(cases, expectation{nested(pair[0], "1", pair[1], 20_000), "", "limit.nesting", 2})
	}
	for _, deep := range []string{nested("(", "1", ")", 5000), strings.Repeat("1+", 20_000) + "1"} {
		for _, use := range []string{"echo $((x))", "echo $(($x))", "echo $(($(echo $x)))", "a[x]=1", "[[ $x -eq 1 ]]", `let "$x"`, `a=(1 "$x"); echo $((a[1]))`, `set "$x"; echo $(($1))`} {
			cases = append(cases, expectation{"x='" + deep + "'; " + use + "; echo no", "", "limit.nesting", 1})
		}
		cases = append(cases,
			expectation{`let "` + deep + `"`, "", "limit.nesting", 2},
			expectation{"x='" + deep + "'; y=$x$((1)); echo ${#y}", fmt.Sprintln(len(deep) + 1), "", 0})
	}
	cases = append(cases, expectation{"x='" + nested("(", "x", ")", 40) + "'; echo $((x))", "", "limit.nesting", 1})
	check(t, append(cases, expectation{"((" + nested("(", "1", ")", 20_000) + "))", "", "limit.nesting", 2}))
}

func TestAppendingChangesNoOtherCopy(t *testing.T) {
	check(t, []expectation{
		{"s=a; s+=b; t=$s; (s+=c; echo $s); s+=d; t+=e; echo $s $t", "abc\nabd abe\n", "", 0},
		{"s+=a; f() { local s=x; s+=y; echo $s; }; f; s+=b; echo $s; s=q; s+=r; echo $s", "xy\nab\nqr\n", "", 0},
		{"s+=a; s+=(b); s+=c; s+=d; echo ${s[@]}", "acd b\n", "", 0},
	})
}

func TestCostlyExpansionsUseUpWork(t *testing.T) {
	const long = "x=$(printf %100000s); "
	for _, script := range []string{
		long + "y=${x%%*b}", long + `: "${y:-${x//a/b}}"`, long + "a=(\"$x\"); : ${a[@]^^}", long + `set "$x"; y=${1#*b}`,
		"a=1 b=a+a c=b+b d=c+c e=d+d f=e+e g=f+f h=g+g i=h+h j=i+i; : $((j))",
	} {
		p := engine.New(engine.DefaultSeed)
		if p.Start("main", script+"; sleep 1", nil).Continue(500_000) {
			t.Errorf("%s: took under 500,000 units of work", script)
		}
		p.Close()
	}
}

func TestWhatIsLackingSaysSo(t *testing.T) {
	check(t, []expectation{
		{"awk '{print $1}'", "", "lacks", 127},
		{"kafka-mirror-maker.sh", "", "unknown-tool", 127},
		{"--topic orders", "", "stray-option", 127},
		{"tail -f x", "", "lacks-option", 2},
		{`grep '\(a\)\1'`, "", "lacks-option", 2},
		{"sed y/a/b/", "", "lacks-option", 2},
		{"read -t 1 x", "", "lacks", 2},
		{"set -o posix", "", "lacks", 2},
		{"select x in a; do :; done", "", "lacks", 2},
		{"docker inspect kafka", "", "lacks", 2},
		{"curl localhost", "", "lacks", 127},
		{"cat", "", "no-keyboard", 0},
		{"echo --topic <topic-name> --list; ls", "", "placeholder", 0},
		{"echo --group <그룹 이름>", "", "placeholder", 2},
		{"() echo a", "", "", 2},
		{"echo \xff", "", "not-utf8", 2},
	})
}

func TestPlaceholdersThatBashLetsThrough(t *testing.T) {
	for name, want := range map[string]bool{`"<name>"`: true, "{topic_name}": true, "[토픽명]": true, "[TOPIC]": true, "＜名前＞": true, "[ab]": false, "a": false} {
		if got := noteIDs(run("kafka-topics --bootstrap-server k:1 --describe --topic " + name)); strings.Contains(got, "placeholder") != want {
			t.Errorf("--topic %s: notes [%s]", name, got)
		}
	}
}

func TestWrappers(t *testing.T) {
	var cases []expectation
	for _, wrapper := range []string{
		"sudo", "sudo -u kafka -E", "nohup", "call", "stdbuf -oL", "env A=1", "timeout 100", "winpty docker exec -it k",
		"docker exec k", "sudo docker container exec -it -u0 -w /opt --env A=1 k", "docker exec --interactive --tty k",
		"docker compose exec -T k", "docker compose -f a.yml --profile p exec --index=1 k", "docker-compose -p x run --rm k",
		"docker run --rm -it --net=host -v $PWD:/data -p 1:1 img:1", "podman exec -ti $(docker ps -q)",
		"kubectl exec -it p -n ns -c c --", "kubectl -n ns exec -ti p", "oc rsh p",
		"kubectl run c -ti --image=img --rm=true --restart=Never --",
	} {
		var aboutInput string
		if wrapper == "docker exec k" {
			aboutInput = "input-needs-flag"
		} else if strings.Contains(wrapper, "docker") && (strings.Contains(wrapper, " -it") || strings.Contains(wrapper, "--tty")) {
			aboutInput = "input-no-terminal"
		}
		cases = append(cases,
			expectation{"echo a | " + wrapper + " /bin/cat -n", "     1\ta\n", aboutInput, 0},
			expectation{wrapper + " sleep 9 & sleep 1; kill -STOP $!; sleep 20; kill -9 $!; wait $!", "", "", 137},
			expectation{wrapper + " sh -c 'sleep 9 | cat' & sleep 1; kill $!; wait; pgrep sleep", "", "", 1})
	}
	check(t, append(cases, []expectation{
		{"docker run --entrypoint echo -e A=1 img a", "a\n", "", 0},
		{"sh bin/kafka-topics.sh --bootstrap-server k:1 --create --topic a", "Created topic a.\n", "", 0},
		{"bash kafka-server-start.sh server.properties", "", "skipped", 0},
		{"sudo su - kafka -c 'echo a'; su kafka", "a\n", "container", 0},
		{"docker exec -e A=1 k sh -c 'echo $A'", "1\n", "", 0},
		{"docker exec -i k bash <<E\necho a\nE", "a\n", "", 0},
		{"docker exec -d k sleep 9; echo $SECONDS; pkill sleep", "0\n", "", 0},
		{"kubectl exec -it p -- /bin/bash\nexit\nsudo su -\nexit\necho a\nexit 3\necho no", "a\n", "container", 3},
		{"wget https://example.org/kafka.tgz; tar -xzf kafka.tgz; mv kafka_2.13 /opt/kafka; docker compose up -d; docker run -d apache/kafka", "", "skipped", 0},
		{"bin/zookeeper-server-start.sh config/zookeeper.properties & wait $!", "", "skipped", 0},
		{"kubectl run c --image img --command -- sleep infinity", "", "skipped", 0},
		{"bin/kafka-server-stop.sh; docker stop kafka", "", "name-a-broker", 0},
		{"cd ~/kafka_2.13-4.0.0/bin; pwd", "/home/learner/kafka_2.13-4.0.0/bin\n", "folder-made", 0},
	}...))
}

func TestTimeAndChanceAreSimulated(t *testing.T) {
	check(t, []expectation{
		{"date; sleep 90m; date +%T; echo $SECONDS", "Thu Jan  1 00:00:00 UTC 2026\n01:30:00\n5400\n", "", 0},
		{"timeout -k 2 1 bash -c 'trap \"\" TERM; while :; do sleep 0.1; done'; echo $? $SECONDS", "137 3\n", "", 0},
		{"echo ~ ~root", "/home/learner ~root\n", "", 0},
	})
	draw := func(seed uint64) string {
		p := engine.New(seed)
		defer p.Close()
		return p.Run("main", "echo $RANDOM $RANDOM").Stdout
	}
	if first := draw(1); first != draw(1) || first == draw(2) {
		t.Errorf("$RANDOM does not follow the seed: %q, %q", first, draw(2))
	}
}

// FuzzScript checks that no text makes the shell panic or hang, or acts differently a second time.
func FuzzScript(f *testing.F) {
	for _, path := range scriptFiles(f) {
		for _, script := range scriptsOf(f, path) {
			for line := range strings.Lines(script) {
				f.Add(line)
			}
		}
	}
	f.Add("sudo docker compose exec -T k bash -c 'kill -9 0' & kubectl -n a exec p -- ps; fg; help cat")
	f.Add(`a=(x y); n='a[1]'; set -- b; echo ${!n/y/$1} ${a[@]#x} ${1^^} ${#a} ${n:1:1} {a,{1..3}}{b,c} ${a[0]@Q}`)
	f.Add(`[[ ab =~ (a)|(c) && ab == @(a*) ]]; echo aab | sed -E 's/a*|b/<&>/2g' | grep -ow 'a.'; pgrep -f 'b.*'`)
	f.Add("f() { f & f; }; f; while :; do x=$x$x.; done; seq -w inf | sort -k2V")
	f.Fuzz(func(t *testing.T, script string) {
		p := engine.New(engine.DefaultSeed)
		defer p.Close()
		p.Input(engine.Input{Kind: engine.Script, Text: script})
		p.Advance(time.Minute, 200_000)
		p.Input(engine.Input{Kind: engine.Interrupt})
		p.Input(engine.Input{Kind: engine.Line, Text: script})
		p.Advance(2*time.Minute, 200_000)
		again := engine.Replay(p.Journal())
		defer again.Close()
		if got, want := fmt.Sprint(again.Scrollback("", math.MaxInt)), fmt.Sprint(p.Scrollback("", math.MaxInt)); got != want {
			t.Errorf("replayed:\n%s\nfirst:\n%s", got, want)
		}
	})
}
