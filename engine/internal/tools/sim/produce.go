package sim

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/tool"
)

const maxCount = 1_000_000_000_000

func produceTool() tool.Spec {
	return tool.Spec{
		Name: "produce", Summary: "Run an order service that sends each order's events",
		Usage: "--topic NAME [FLAG]…",
		Flags: flagsWithHelp(`
			--topic NAME           required
			--count N              stop after this many records; without it, run until stopped
			--rate PER_SECOND      records a second (default: all at once with --count, else 1)
			--entities N           use only order-1 to order-N; without it, new orders keep coming
			--events LIST          what happens to each order (default created,paid,shipped)
			--key entity|type|none  key each record by its order (default), by its event, or not at all
			--hot PERCENT          send this share of the records under one key, order-0
			--size BYTES           pad each value to this length
			--transactional-id ID  send in transactions
			--transaction-size N   records in each (default 10)
			--abort-every N        abort every Nth of them, after its records are written
			-X KEY=VALUE           a producer setting, such as batch.size=200; may be repeated`),
		Release2Flags: []string{"hot", "transactional-id", "transaction-size", "abort-every"},
		Run:           runProduce,
	}
}

func runProduce(c *tool.Call) error {
	f := c.Flags
	required(f, "topic")
	service := &orderService{
		events: strings.Split(f.StringOr("events", "created,paid,shipped"), ","),
		key:    choice(f, "key", "entity", "type", "none"),
		size:   int(wholeNumber(f, "size", 0, 0, kafka.MaxBytes)), entities: wholeNumber(f, "entities", 0, 1, maxCount),
		count: wholeNumber(f, "count", -1, 0, maxCount), hot: wholeNumber(f, "hot", 0, 0, 100),
	}
	f.Refuse(f.Has("hot") && service.key != "entity", "--hot needs --key entity, since its key is an order")
	f.Refuse(slices.Contains(service.events, ""), "--events takes names with commas between them, such as created,paid")
	users := f.Properties("X")
	if f.Has("transactional-id") {
		users["transactional.id"] = f.String("transactional-id")
	}
	transactionSize := wholeNumber(f, "transaction-size", 10, 1, maxCount)
	abortEvery := wholeNumber(f, "abort-every", 0, 1, maxCount)
	_, isTransactional := users["transactional.id"]
	f.Refuse(f.Has("transaction-size", "abort-every") && !isTransactional,
		"--transaction-size and --abort-every need --transactional-id")
	rate := 0.0
	if f.Has("rate") || service.count < 0 {
		var err error
		rate, err = strconv.ParseFloat(f.StringOr("rate", "1"), 64)
		f.Refuse(err != nil || !(rate > 0), "--rate takes a number above 0, not '%s'", f.String("rate"))
	}
	if err := f.Err(); err != nil {
		return err
	}
	if rate == 0 && service.count > kafka.MaxRecords {
		return note.New("limit-records", kafka.MaxRecords)
	}
	if !f.Has("hot") {
		service.key = c.Setting("--key", service.key)
	}
	p, err := c.NewJavaProducer(f.String("topic"), map[string]string{"client.id": "sim-produce"}, users)
	if err != nil {
		return err
	}
	p.Program.Count, p.Program.Rate, p.Program.Entities = service.count, rate, service.entities
	p.Program.Events, p.Program.Key, p.Program.Size = service.events, service.key, service.size
	p.Program.Hot, p.Program.Spread = service.hot, service.spread
	if isTransactional {
		p.Program.TransactionSize, p.Program.AbortEvery = transactionSize, abortEvery
		c.RememberAsProducer(users["transactional.id"])
	}
	return service.run(p)
}

func (s *orderService) run(p *tool.Producer) error {
	c, t := p.Call, p.Config.Transactions
	p.OnFailure = func(_ *log.Record, err error) { s.failure = err }
	err := p.Run(func() error { return s.sendAll(p) })
	failure := s.failure
	if t != nil {
		t.Close()
	}
	c.Errorf("Sent %s.\n", counted(p.Delivered, "record"))
	if t != nil {
		c.Errorf("Committed %s, aborted %d.\n", counted(t.Committed, "transaction"), t.Aborted)
		return cmp.Or(err, failure)
	}
	return cmp.Or(failure, err)
}

func (s *orderService) sendAll(p *tool.Producer) (err error) {
	c, t, program := p.Call, p.Config.Transactions, &p.Program
	if t != nil {
		err = t.Init()
	}
	for sent, start := int64(0), c.Now(); sent != s.count && s.failure == nil && err == nil; sent++ {
		if program.Rate > 0 {
			c.WaitForTurn(&start, sent, program.Rate)
		}
		if t != nil && sent%program.TransactionSize == 0 {
			t.Begin()
		}
		err = p.Send(s.next(sent))
		if t != nil && err == nil && ((sent+1)%program.TransactionSize == 0 || sent+1 == s.count) {
			err = endTransaction(p)
		}
	}
	return err
}

func endTransaction(p *tool.Producer) error {
	t, every := p.Config.Transactions, p.Program.AbortEvery
	if every == 0 || (t.Committed+t.Aborted+1)%every != 0 {
		return t.Commit()
	}
	p.Flush()
	return t.Abort()
}
