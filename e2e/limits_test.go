package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"
)

const endless = "while true; do :; done"

// A browser's stack is far smaller than Go's own. One engine runs all the cases, which shows that it survives each.
func TestLimitsHoldInTheBrowser(t *testing.T) {
	// deeply runs commands under many calls, where the stack is fullest.
	deeply := func(commands string) string {
		return "f() { (($1 < 98)) && { f $(($1 + 1)); return; }; " + commands + "; }; f 55"
	}
	b := open(t, "")
	b.ReplaceElement("paused view=terminal")
	for _, c := range [][2]string{
		{"kafka-topics.sh --bootstrap-server k:1 --create --topic t --partitions 2000000000", "at most 10000 partitions"},
		{"sim produce --topic t --count 2000000000", "at most 3000000 records"},
		{"echo {1..999999999}", "1048576 words"},
		{"printf %2000000000s", "16 MiB"},
		{strings.Repeat(":;", 1_000_000), "at most 200000 commands"},
		{"sleep 1e18", "100 years"},
		{"x=x; while :; do x=$x$x; done", "16 MiB"},
		{"yes > f", "a file has a limit"},
		{"f() { f; }; f", "100 levels"},
		{":(){ :|:& };:; sleep 1; unset -f :", "200 running commands"},
		{nested("$(", "a", 50_000), "100 levels"},
		{"x='" + nested("(", "1", 50_000) + "'; echo $((x))", "100 levels"},
		{": " + strings.Repeat("{1..1}", 9000), "100 levels"},
		{"echo a | grep -E '" + strings.Repeat("(|a)", 9000) + "'", "2000 choices"},
		{endless, "units of work"},
		{"seq inf | wc -l", "units of work"},
	} {
		result := b.Run(c[0])
		if said := result.Stderr + strings.Join(result.Notes, "\n"); !strings.Contains(said, c[1]) {
			t.Errorf("%.100s\nsaid %.300q, want %q", c[0], said, c[1])
		}
	}

	// These come close to a limit without passing it, and must give their usual result.
	for _, c := range []struct{ script, stdout string }{
		{deeply("echo a | grep -cE '" + strings.Repeat("(|a)", 200) + strings.Repeat("(?:|a)", 400) + "'"), "1\n"},
		{deeply("echo a | grep -cP '" + strings.Repeat("a??b*?", 1000) + "'"), "1\n"},
		{deeply("x='" + nested("(", "a", 990) + "'; [[ a =~ $x ]]; echo $?"), "0\n"},
		{deeply("x='" + nested("@(", "a", 990) + "'; [[ a == $x ]]; echo ${x#$x} $?"), "0\n"},
		{"echo x | kcat -P -b k:1 -t aa; kafka-topics.sh --bootstrap-server k:1 --list --topic '" + strings.Repeat("(|a)", 2400) + "'", "aa\n"},
		{deeply("kafka-topics.sh --bootstrap-server k:1 --list --topic '" + strings.Repeat("a?", 5000) + "'"), "aa\n"},
		{"printf '[%.0s' {1..99999} > f; kafka-delete-records.sh --bootstrap-server k:1 --offset-json-file f 2>&1 | head -1", "The input string is not a valid JSON\n"},
	} {
		if got := b.Run(c.script); got.Stdout != c.stdout || got.Code != 0 {
			t.Errorf("%.100s\ngot %.300q, status %d, %.300q, %.300q\nwant %.300q", c.script, got.Stdout, got.Code, got.Stderr, got.Notes, c.stdout)
		}
	}
}

func TestCtrlCEndsWhatIsTyped(t *testing.T) {
	b := open(t, "")
	b.Enter("x=x; for i in {1..22}; do x=$x$x; done; mkdir d{1..30}; echo ready")
	b.WaitText(".stdout", "ready")
	for _, line := range []string{endless, "seq inf", "[[ $x =~ (x{1000})+y ]]", "echo */../*/../*/../*/../*/../*/../*"} {
		b.Enter(line)
		b.WaitUntil("$('[data-click=interrupt]')")
		b.Control('c')
		b.WaitPrompt()
		b.Enter("s=$?; clear; echo status $s")
		b.WaitText(".stdout", "status 130")
	}
}

func TestAnEndlessSetupOrStepStopsAtTheLimit(t *testing.T) {
	b := openHost(t, block("#!kafka view=terminal\n"+endless+"\n#: start\n# Spin.\necho step; "+endless+"\n# Next.\ntrue"), nil)
	b.WaitTextContains(".rows", "units of work")
	b.Press("next")
	b.WaitEqual("$('.rows').textContent.split('units of work').length - 1", "2")
	b.WaitPrompt()
}

// endlessLink holds a typed loop, which has no limit on work, and a hundred years of it.
func endlessLink(t *testing.T) string {
	const end = "3155673600000000000"
	body := "kafka-playground 1\nseed 1\nscript \"#!kafka view=log\"\nstart 0 0\nnow 1 " + end + "\nend " + end +
		"\naction 0 line \"shell\" \"" + endless + "\"\n"
	return deflated(t, fmt.Sprintf("%scheck %016x\n", body, xxhash.Sum64String(body)))
}

func TestEveryPageCanLeaveAnEndlessLink(t *testing.T) {
	b := newTab(t, nil)
	for _, page := range []string{"index.html", "embed.html"} {
		b.Visit(page + endlessLink(t))
		b.WaitUntil("$('[data-click=stop-travel]')?.checkVisibility({visibilityProperty: true, opacityProperty: true})")
		b.Press("stop-travel")
		b.WaitUntil("!$('.travelling')")
	}

	b.Visit("embedding.html" + endlessLink(t))
	b.WaitUntil("document.querySelector('#notice').textContent.length > 0")
	b.WaitUntil("probe.scheduled().some((timer) => timer.endsWith(': 0 ms'))") // The replay has begun.
	b.ClickInPage("#example")
	b.WaitReady()
	b.WaitIdle()
}

func TestAPlaygroundThatFillsTheMemoryIsFreed(t *testing.T) {
	b := open(t, "")
	sendOne(b, "mine")
	b.Click("[data-click=tab]")
	b.Enter(`printf -v x %16000000s; for i in {1..999}; do alias "a$i=$x"; done`)
	b.WaitTextContains(".fault", "limit of 1024 MiB of memory")
	b.WaitUntil("$('.app').usage().heapBytes < 100e6")
	b.Press("undo")
	b.WaitTextContains(".stored", "mine")
}

// The shell's guard on arithmetic looks for a function's name on the stack, and the size passes drop most names.
// Without the guard, the first script gets another message, and the second overflows the browser's stack.
func TestTheShippedWasmStillGuardsArithmetic(t *testing.T) {
	b := open(t, "")
	for _, script := range []string{"a=a+1; echo $((a))", "x='" + nested("(", "1", 50_000) + "'; echo $((x))"} {
		if got := b.Run(script); got.Code == 0 || !strings.Contains(strings.Join(got.Notes, "\n"), "100 levels") {
			t.Errorf("%.30s: got %+v", script, got)
		}
	}
	// The guard must also tell arithmetic from other uses of such a value.
	b.Want("(await el.run('echo $x | wc -c')).stdout", "100002\n")
}

func nested(open, middle string, depth int) string {
	return strings.Repeat(open, depth) + middle + strings.Repeat(")", depth)
}
