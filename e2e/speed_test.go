package e2e_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/target"
)

const createStream = "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic stream --partitions %d >/dev/null\n"

// timeRun runs a script through the element, and returns its output and the milliseconds that it took.
func timeRun(b *browser.Tab, script string) (stdout string, ms float64) {
	b.Helper()
	var r struct {
		Stdout, Stderr string
		Code           int
		Ms             float64
	}
	b.Eval("(async (start) => ({...await el.run("+browser.Quote(script)+"), ms: performance.now() - start}))(performance.now())", &r)
	if r.Code != 0 {
		b.Fatalf("%s: %+v", script, r)
	}
	return r.Stdout, r.Ms
}

// scriptCPU returns the milliseconds of processor time that the page's scripts use while a function runs.
// Unlike the clock, it hardly depends on what else the machine does.
func scriptCPU(b *browser.Tab, meanwhile func()) (ms float64) {
	b.Do(performance.Enable().WithTimeDomain(performance.EnableTimeDomainThreadTicks))
	defer b.Do(performance.Disable())
	soFar := func() (ms float64) {
		b.Do(chromedp.ActionFunc(func(ctx context.Context) error {
			metrics, err := performance.GetMetrics().Do(ctx)
			for _, metric := range metrics {
				if metric.Name == "ScriptDuration" {
					ms = 1000 * metric.Value
				}
			}
			return err
		}))
		return ms
	}
	before := soFar()
	meanwhile()
	return soFar() - before
}

func roundTrip(partitions, records int) string {
	return fmt.Sprintf(createStream+"sim produce --topic stream --count %d; sim consume --topic stream --group g --count %[2]d\n", partitions, records)
}

func BenchmarkMillionRecordsOnThePage(b *testing.B) {
	for b.Loop() {
		page := open(b, "")
		var stdout string
		var ms float64
		cpu := scriptCPU(page, func() { stdout, ms = timeRun(page, roundTrip(3, 1_000_000)+"sim audit --group g") })
		if !strings.HasPrefix(stdout, "processed=1000000 duplicated=0 skipped=0 reordered=0 pending=0") {
			b.Fatal(stdout)
		}
		b.ReportMetric(ms, "run-ms")
		b.ReportMetric(cpu, "script-cpu-ms")
	}
}

// timeFrames gives the script time of each callback for a frame or a timer, for five seconds.
const timeFrames = `new Promise((resolve) => {
	const times = [];
	setTimeout(() => resolve(times), 5000);
	for (const name of ["requestAnimationFrame", "setTimeout"]) {
		const original = window[name];
		window[name] = (callback, delay) => original(() => {
			const start = performance.now();
			callback();
			times.push(performance.now() - start);
		}, delay);
	}
})`

// medianFrame streams 100 records a second to a consumer whose full terminal is in view.
// Under the Brokers tab, the topic has three replicas.
func medianFrame(b *testing.B, tab string, partitions, records int) (ms float64) {
	script := roundTrip(partitions, records)
	if tab == "brokers" {
		script = strings.Replace(script, "--create", "--create --replication-factor 3", 1)
	}
	b.Run(fmt.Sprint(tab, ", ", partitions, " partitions, ", records, " records"), func(b *testing.B) {
		for b.Loop() {
			page := open(b, "")
			page.Click("[name=view-" + tab + "]")
			timeRun(page, script+"seq 400; sim produce --topic stream --rate 100 &")
			page.Enter("sim consume --topic stream --group g")
			page.WaitTextContains(".stdout", "stream-")
			var times []float64
			page.Eval("new Promise((resolve) => setTimeout(resolve, 5000))", nil) // This lets the browser optimise the code.
			cpu := scriptCPU(page, func() { page.Eval(timeFrames, &times) })
			ms = target.Median(times)
			b.ReportMetric(ms, "median-ms")
			b.ReportMetric(float64(len(times))/5, "frames/s")
			b.ReportMetric(cpu/float64(len(times)), "script-cpu-ms/frame")
		}
	})
	return ms
}

func BenchmarkFrame(b *testing.B) {
	if six, twelve := medianFrame(b, "brokers", 6, 100), medianFrame(b, "brokers", 12, 100); six > 0 && twelve > 0 {
		target.AtMost("Script time for a frame of the brokers", six, 4, " ms", fmt.Sprintf("6 partitions; %.1f ms with 12", twelve))
	}
	few, many, wide := medianFrame(b, "flow", 6, 100), medianFrame(b, "flow", 6, 1_000_000), medianFrame(b, "flow", 1000, 10_000)
	if few == 0 || many == 0 || wide == 0 {
		return // The -bench flag has left some out.
	}
	target.AtMost("Script time for a frame while streaming", few, 4, " ms", fmt.Sprintf("6 partitions; %.1f ms with 1,000", wide))
	target.AtMost("A frame with a million records against one with a hundred", many/few, 1.5, "×", fmt.Sprintf("%.1f ms and %.1f ms", many, few))
}

// scrubTo moves the scrubber, and gives the milliseconds until the view shows that moment.
func scrubTo(notch int) string {
	return fmt.Sprintf(`new Promise((resolve) => {
		const start = performance.now(), scrubber = $("[name=moment]");
		const watch = new MutationObserver(() => $(".travelling") || (watch.disconnect(), resolve(performance.now() - start)));
		watch.observe($(".timeline"), {subtree: true, attributes: true});
		scrubber.value = %d;
		scrubber.dispatchEvent(new Event("input", {bubbles: true}));
	})`, notch)
}

func BenchmarkRewind(b *testing.B) {
	for b.Loop() {
		page := open(b, "")
		page.Press("pause")
		timeRun(page, fmt.Sprintf(createStream, 3)+"sim consume --topic stream --group g & sim produce --topic stream --count 10000 --rate 16.7")
		page.WaitTextContains(".clock", "10:0")
		times := make([]float64, 5)
		cpu := scriptCPU(page, func() {
			for i := range times { // Each move replays almost the whole history.
				page.Eval(scrubTo(199-i), &times[i])
			}
		})
		page.WaitTextContains(".clock", "09:4")
		target.AtMost("Rewinding ten minutes and 10,000 records", target.Median(times), 100, " ms",
			fmt.Sprintf("%.0f ms the first time; a mean of %.0f ms of processor time", times[0], cpu/float64(len(times))))
	}
}

func TestAnIdleOrPausedWidgetDrawsNoFrames(t *testing.T) {
	b := openHost(t, block("#!kafka view=log,timeline\nsim produce --topic t --count 3\n#: start"), nil)
	b.WaitTextContains(".record", "order-")
	b.WaitIdle()
	timeRun(b, "sim produce --topic t --rate 100 &")
	b.WaitUntil("$('.end .offset').textContent > 50")
	b.Press("pause")
	b.WaitIdle()
}
