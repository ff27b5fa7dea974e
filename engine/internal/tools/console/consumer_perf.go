package console

import (
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

// ConsumerPerfTest is kafka-consumer-perf-test.sh, without metrics or other date formats. Its
// rebalance.time.ms is that of the first join.
func ConsumerPerfTest() tool.Spec {
	return tool.Spec{
		Name: "kafka-consumer-perf-test", Class: tool.JavaPackage + "ConsumerPerformance", Since: rules.Release2,
		Summary: "Read many records, and count them; its timings are simulated",
		Usage:   "--bootstrap-server HOST:PORT --topic NAME|--include REGEX --num-records N [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--topic NAME                  the topic to read
			--include REGEX               read every topic whose name matches
			--num-records N               required; it ends with the poll that reaches this count
			--group ID                    join this group, in place of a new one
			--from-latest                 start at the end, unless the group has a commit
			--timeout [MS]                stop when no record has come for this long (default 10000)
			--fetch-size BYTES            max.partition.fetch.bytes
			--socket-buffer-size BYTES    receive.buffer.bytes
			--hide-header                 leave out the columns' names
			--show-detailed-stats         a line for each interval, in place of the total
			--reporting-interval MS       the length of an interval (default 5000)
			--command-property KEY=VALUE  a consumer setting, such as max.poll.records=1
			--messages N                  the old name of --num-records
			--consumer.config FILE        the old name of --command-config
			--date-format FORMAT
			--print-metrics`),
		Run: runConsumerPerfTest, Report: tool.ReportWithTrace,
	}
}

// consumerPerf is one run.
type consumerPerf struct {
	*tool.Consumer
	wanted            int64
	timeout, interval time.Duration
	// total has the whole run so far, and reported what it had at the last line.
	total, reported readStats
}

type readStats struct {
	at, joining    time.Duration
	records, bytes int64
}

func runConsumerPerfTest(c *tool.Call) error {
	f := c.Flags
	f.Require("bootstrap-server")
	f.Refuse(f.Count("topic", "include") != 1, "Exactly one of the following arguments is required: [topic], [include]")
	f.Refuse(f.Count("messages", "num-records") != 1,
		"Exactly one of the following arguments is required: [messages], [num-records]")
	f.Exclude("consumer.config", "command-config")
	for _, r := range []tool.Renamed{
		{Old: "messages", Current: "num-records"}, {Old: "consumer.config", Current: "command-config"},
	} {
		if f.Has(r.Old) && f.Err() == nil {
			c.Printf("Warning: --%s is deprecated. Use --%s instead.\n", r.Old, r.Current)
		}
	}
	run := consumerPerf{
		wanted: f.Long("num-records", f.Long("messages", 0)), timeout: clock.Millis(max(f.Long("timeout", 10000), 0)),
		interval: clock.Millis(max(f.Long("reporting-interval", 5000), 0)),
	}
	f.Refuse(run.interval == 0, "Reporting interval must be greater than 0.")
	own, users := consumerPerfProperties(c)
	topic := f.String("topic")
	if err := f.Err(); err != nil {
		return err
	}
	pattern, err := c.NamePattern(f.String("include"))
	if err == nil || c.Rules >= rules.Release2 {
		printConsumerPerfHeader(c)
	}
	if err != nil {
		return err
	}
	run.Consumer, err = c.NewJavaConsumer(own, users)
	if err != nil {
		return err
	}
	c.Note(note.New("simulated-timings"))
	if f.Has("topic") {
		run.Join(topic)
	} else {
		run.JoinMatching(f.String("include"), pattern.MatchString)
	}
	return run.Run(run.measure)
}

// consumerPerfProperties returns the tool's own and the user's. Unlike other tools, this one overrules the user.
func consumerPerfProperties(c *tool.Call) (own, users map[string]string) {
	f := c.Flags
	newGroup := "perf-consumer-" + strconv.Itoa(c.NewRandom("perf-consumer").IntN(100000))
	own = map[string]string{
		"group.id":                  f.StringOr("group", newGroup),
		"max.partition.fetch.bytes": strconv.Itoa(f.Int("fetch-size", 1<<20)),
		"auto.offset.reset":         "earliest",
	}
	if f.Has("from-latest") {
		own["auto.offset.reset"] = "latest"
	}
	users = c.Properties([]string{"consumer.config", "command-config"}, []string{"command-property"})
	for _, name := range order.Keys(own) {
		if _, given := users[name]; given {
			c.Note(note.New("perf-overrules", name, own[name]))
			delete(users, name)
		}
	}
	if f.Has("socket-buffer-size") {
		users["receive.buffer.bytes"] = strconv.Itoa(f.Int("socket-buffer-size", 0))
	}
	own["client.id"] = "perf-consumer-client"
	return own, users
}

func printConsumerPerfHeader(c *tool.Call) {
	first := "start.time, end.time"
	if c.Flags.Has("show-detailed-stats") {
		first = "time, threadId"
	}
	if !c.Flags.Has("hide-header") {
		c.Printf("%s, data.consumed.in.MB, MB.sec, data.consumed.in.nMsg, nMsg.sec, "+
			"rebalance.time.ms, fetch.time.ms, fetch.MB.sec, fetch.nMsg.sec\n", first)
	}
}

func (p *consumerPerf) measure() error {
	c := p.Call
	start, startTime, isDetailed := c.Now(), perfTime(c), c.Flags.Has("show-detailed-stats")
	p.reported.at = start
	p.OnAssignment = func() { p.total.joining, p.OnAssignment = c.Now()-start, nil }
	for p.total.records < p.wanted {
		if err := p.Fill(c.In(p.timeout)); err != nil {
			return err
		}
		if len(p.Unprocessed()) == 0 {
			c.Printf("WARNING: Exiting before consuming the expected number of records: timeout (%d ms) exceeded. "+
				"You can use the --timeout option to increase the timeout.\n", p.timeout.Milliseconds())
			break
		}
		for len(p.Unprocessed()) > 0 {
			c.Spend()
			r := &p.Unprocessed()[0]
			p.total.records++
			p.total.bytes += int64(len(r.Key) + len(r.Value) + r.Filler.Length)
			p.FinishRecord()
			if isDetailed && c.Now()-p.reported.at >= p.interval {
				p.report(perfTime(c), "0")
			}
		}
	}
	if !isDetailed {
		p.report(startTime, perfTime(c))
	}
	return nil
}

func perfTime(c *tool.Call) string {
	return strings.Replace(time.UnixMilli(c.UnixMilli()).UTC().Format("2006-01-02 15:04:05.000"), ".", ":", 1)
}

// report prints the amounts so far, with the rates since the last line.
func (p *consumerPerf) report(firstColumn, secondColumn string) {
	const megabyte = 1 << 20
	p.total.at = p.Call.Now()
	now, before := p.total, p.reported
	p.reported = now
	elapsed, joining := now.at-before.at, now.joining-before.joining
	megabytes, records := float64(now.bytes-before.bytes)/megabyte, float64(now.records-before.records)
	seconds := func(d time.Duration) float64 { return max(d.Truncate(time.Millisecond), time.Millisecond).Seconds() }
	p.Call.Printf("%s, %s, %.4f, %.4f, %d, %.4f, %d, %d, %.4f, %.4f\n", firstColumn, secondColumn,
		float64(now.bytes)/megabyte, megabytes/seconds(elapsed), now.records, records/seconds(elapsed),
		joining.Milliseconds(), (elapsed - joining).Milliseconds(),
		megabytes/seconds(elapsed-joining), records/seconds(elapsed-joining))
}
