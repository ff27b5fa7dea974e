package console

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/list"
)

// ProducerPerfTest is kafka-producer-perf-test.sh, without metrics.
func ProducerPerfTest() tool.Spec {
	return tool.Spec{
		Name: "kafka-producer-perf-test", Class: tool.JavaPackage + "ProducerPerformance",
		Summary: "Send many generated records; its timings are simulated",
		Usage:   "--bootstrap-server HOST:PORT --topic NAME --num-records N --throughput N --record-size BYTES [FLAG]…",
		Flags: cli.Table(`
			--bootstrap-server HOST:PORT    localhost:9092 to 9094 are brokers 1 to 3
			--topic NAME                    required
			--num-records N                 required
			--throughput PER_SECOND         required; -1 for no limit
			--record-size BYTES             values are this many random capital letters
			--payload-file FILE             values are drawn from this file's lines
			--payload-delimiter TEXT        what separates them, in place of a line end
			--payload-monotonic             values count up from 0
			--key-distribution none|range|random  no keys (default), keys in turn, or keys drawn at random
			--record-key-range N            keys are 0 to N-1
			--random-seed N                 for random values and keys (default 0)
			--warmup-records N              report again without the first N
			--reporting-interval MS         time between progress lines (default 5000)
			--command-property KEY=VALUE…   producer settings
			--command-config FILE           read producer settings from a file
			--producer-props KEY=VALUE…     the old name of --command-property
			--producer.config FILE          the old name of --command-config
			--transactional-id ID           send in transactions
			--transaction-duration-ms MS    commit each after this long (default 3000)
			--help                          show this list
			-h                              the same
			--print-metrics`),
		Release2Flags: []string{"transactional-id", "transaction-duration-ms"},
		Parse:         cli.Flags.ParseAbbreviated, Run: runPerfTest,
		Report: func(c *tool.Call, err error) int {
			if _, ok := errors.AsType[cli.Usage](err); ok {
				c.Errorf("%s", cli.Justify(c.Tool.Name+": error: "+err.Error()))
				return 1
			}
			return tool.ReportUncaught(c, err)
		},
	}
}

// perfTest is one run's plan.
type perfTest struct {
	count, warmup, keyRange int64
	rate                    float64
	size                    int
	payloads                []string
	keys                    string
	random                  java.SplittableRandom
	record                  log.Record
	transactionDuration     time.Duration
}

func runPerfTest(c *tool.Call) error {
	f := c.Flags
	test, interval := checkPerfTestFlags(f), f.Converted("reporting-interval", "Long", 5000)
	f.Refuse(interval <= 0, "--reporting-interval should be greater than zero.")
	for _, r := range []tool.Renamed{
		{Old: "producer-props", Current: "command-property"},
		{Old: "producer.config", Current: "command-config"},
	} {
		f.Refuse(f.Count(r.Old, r.Current) == 2, "--%s and --%s cannot be specified together.", r.Current, r.Old)
		if f.Has(r.Old) && f.Err() == nil {
			c.Printf("Option --%s has been deprecated and will be removed in a future version. Use --%s instead.\n",
				r.Old, r.Current)
		}
	}
	pairs := []string{"producer-props", "command-property"}
	for _, pair := range f.All(pairs...) {
		if len(java.Split(pair, "=")) != 2 {
			f.Fail(java.IllegalArgument("Invalid property: %s", pair))
		}
	}
	users := c.Properties([]string{"producer.config", "command-config"}, pairs)
	test.readTransactions(c, users)
	if f.Has("payload-file") && f.Err() == nil {
		f.Fail(test.readPayloads(c))
	}
	if test.count > kafka.MaxRecords && test.rate < 0 {
		f.Fail(note.New("limit-records", kafka.MaxRecords))
	}
	if err := f.Err(); err != nil {
		return err
	}
	p, err := c.NewJavaProducer(f.Last("topic", ""), map[string]string{"client.id": "perf-producer-client"}, users)
	if err != nil {
		return err
	}
	p.Program.Count, p.Program.Rate, p.Program.Size = test.count, max(test.rate, 0), test.size
	p.Program.Events, p.Program.Key = []string{"created"}, "none"
	if test.keys != "none" {
		p.Program.Key, p.Program.Entities = "entity", test.keyRange
	}
	c.Note(note.New("simulated-timings"))
	if test.warmup > 0 {
		c.Printf("Warmup first %d records. Steady state results will print after the complete test summary.\n", test.warmup)
	}
	meter := newPerfMeter(c, test.warmup)
	p.OnDelivery = meter.count
	p.OnFailure = func(_ *log.Record, err error) { c.Log(java.Trace(err)) }
	err = p.Run(func() error { return test.sendAll(p, func() { meter.reportEvery(clock.Millis(interval)) }) })
	if err == nil {
		meter.summarize()
	}
	return err
}

// readTransactions gives the producer an id if the flags ask for transactions.
func (t *perfTest) readTransactions(c *tool.Call, users map[string]string) {
	f := c.Flags
	millis := f.Converted("transaction-duration-ms", "Long", 3000)
	f.Refuse(millis <= 0, "--transaction-duration-ms should be greater than zero.")
	t.transactionDuration = clock.Millis(millis)
	if f.Has("transactional-id") {
		users["transactional.id"] = f.Last("transactional-id", "")
	} else if f.Has("transaction-duration-ms") && users["transactional.id"] == "" {
		users["transactional.id"] = "performance-producer-" + c.NewRandom("transactional-id").KafkaID()
	}
}

// sendAll looks at a transaction's age only after a send. A signal leaves the transaction open, as it does in Kafka.
func (t *perfTest) sendAll(p *tool.Producer, report func()) (err error) {
	c, transactions := p.Call, p.Config.Transactions
	if transactions != nil {
		p.Program.TransactionDuration = t.transactionDuration
		err = transactions.Init()
	}
	var began time.Duration
	if t.payloads != nil && len(t.payloads) == 0 {
		err = java.IllegalArgument("No payload file, record size or payload-monotonic option provided.")
	}
	for sent, start := int64(0), c.Now(); sent < t.count && err == nil; sent++ {
		if t.rate > 0 || t.rate == 0 && c.Rules < rules.Release2 {
			c.WaitForTurn(&start, sent, t.rate)
		}
		report()
		if transactions != nil && transactions.Step == client.Ready {
			began = c.Now()
			transactions.Begin()
		}
		err = p.Send(t.next(sent))
		if transactions != nil && err == nil && (c.Now()-began >= t.transactionDuration || sent+1 == t.count) {
			err = transactions.Commit()
		}
		for t.rate == 0 && sent == 1 && c.Rules >= rules.Release2 {
			c.Park(clock.Never) // Kafka's throttle first acts after the second record
		}
	}
	return err
}

func checkPerfTestFlags(f *cli.Args) *perfTest {
	test := &perfTest{
		count: f.Converted("num-records", "Long", 1), warmup: f.Converted("warmup-records", "Long", 0),
		size: int(f.Converted("record-size", "Integer", 0)), keyRange: f.Converted("record-key-range", "Integer", 0),
		keys: f.Last("key-distribution", "none"), random: java.SplittableRandom(f.Converted("random-seed", "Long", 0)),
	}
	throughput := f.Last("throughput", "-1")
	var err error
	test.rate, err = strconv.ParseFloat(throughput, 64)
	f.Refuse(err != nil, `argument --throughput: could not convert '%s' to Double (For input string: "%s")`,
		throughput, throughput)
	f.Refuse(!slices.Contains([]string{"none", "range", "random"}, test.keys),
		"argument --key-distribution: invalid choice: '%s' (choose from {none,range,random})", test.keys)
	payloads := list.WithoutFunc(f.Given, func(flag cli.Flag) bool {
		return !slices.Contains([]string{"record-size", "payload-file", "payload-monotonic"}, flag.Name)
	})
	if len(payloads) > 1 {
		f.Refuse(true, "argument %s: not allowed with argument %s", payloads[1].Spelling(), payloads[0].Spelling())
	}
	for _, name := range []string{"topic", "num-records", "throughput"} {
		f.Refuse(!f.Has(name), "argument --%s is required", name)
	}
	f.Refuse(len(payloads) == 0, "one of the arguments --record-size --payload-file --payload-monotonic is required")
	f.Refuse(test.count <= 0, "--num-records should be greater than zero.")
	f.Refuse(test.warmup >= test.count,
		"The value for --warmup-records must be strictly fewer than the number of records in the test, --num-records.")
	f.Refuse(f.Has("record-size") && test.size <= 0, "--record-size should be greater than zero.")
	f.Refuse(!f.Has("bootstrap-server", "command-property", "producer-props", "producer.config", "command-config"),
		"At least one of --bootstrap-server, --command-property, --producer-props, "+
			"--producer.config or --command-config must be specified.")
	f.Refuse(test.keys != "none" && !f.Has("record-key-range"),
		"--record-key-range is required when --key-distribution is 'range' or 'random'.")
	f.Refuse(test.keys == "none" && f.Has("record-key-range"),
		"--key-distribution must be 'range' or 'random' when --record-key-range is specified.")
	f.Refuse(test.keys != "none" && test.keyRange <= 0, "--record-key-range should be greater than zero.")
	return test
}

func (t *perfTest) readPayloads(c *tool.Call) error {
	path := c.Flags.Last("payload-file", "")
	c.Printf("Reading payloads from: %s\n", path)
	text, _ := c.ReadText(path) // missing and empty are refused alike
	delimiter := c.Flags.Last("payload-delimiter", `\n`)
	plain := strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(delimiter)
	t.payloads = java.Split(text, plain)
	if text == "" || len(t.payloads) == 0 && c.Rules < rules.Release2 {
		return java.IllegalArgument("File does not exist or empty file provided.")
	}
	if c.Rules >= rules.Release2 {
		if len(plain) == 1 { // It is quicker to find, and means the same.
			delimiter = plain
		}
		split, err := c.Splitter("--payload-delimiter", delimiter)
		if err != nil {
			return err
		}
		t.payloads = tokens(split(text))
	}
	c.Printf("Number of records read: %d\n", len(t.payloads))
	return nil
}

// tokens are the parts as Java's Scanner returns them: it skips one delimiter at each end.
func tokens(parts []string) []string {
	if parts[0] == "" {
		parts = parts[1:]
	}
	if last := len(parts) - 1; last >= 0 && parts[last] == "" {
		parts = parts[:last]
	}
	return parts
}

// next draws the value, and then the key, from one generator.
func (t *perfTest) next(n int64) *log.Record {
	t.record = (log.Record{})
	switch {
	case t.size > 0:
		t.record.Filler = log.RandomLetters(t.size, t.random)
		t.random.Skip(t.size)
	case t.payloads != nil:
		t.record.Value = []byte(t.payloads[t.random.NextInt(len(t.payloads))])
	default:
		t.record.Value = strconv.AppendInt(nil, n, 10)
	}
	switch t.keys {
	case "range":
		t.record.Key = strconv.AppendInt(nil, n%t.keyRange, 10)
	case "random":
		t.record.Key = strconv.AppendInt(nil, int64(t.random.NextInt(int(t.keyRange))), 10)
	}
	return &t.record
}
