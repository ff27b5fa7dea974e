package sim

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/tool"
)

const (
	maxCount = 1_000_000_000_000
	// openOrders is how many orders are under way at once, unless --entities says.
	openOrders = 5
)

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
			--size BYTES           pad each value to this length
			-X KEY=VALUE           a producer setting, such as batch.size=200; may be repeated`),
		Run: runProduce,
	}
}

// orderService says what an order service sends. Every run starts at order-1.
type orderService struct {
	events   []string
	key      string
	size     int
	entities int64
	// count is -1 for no end.
	count  int64
	value  []byte
	record log.Record
}

func runProduce(c *tool.Call) error {
	f := c.Flags
	required(f, "topic")
	service := &orderService{
		events: strings.Split(f.StringOr("events", "created,paid,shipped"), ","),
		key:    choice(f, "key", "entity", "type", "none"),
		size:   int(wholeNumber(f, "size", 0, 0, kafka.MaxBytes)), entities: wholeNumber(f, "entities", 0, 1, maxCount),
		count: wholeNumber(f, "count", -1, 0, maxCount),
	}
	f.Refuse(slices.Contains(service.events, ""), "--events takes names with commas between them, such as created,paid")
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
	p, err := c.NewJavaProducer(f.String("topic"), map[string]string{"client.id": "sim-produce"}, f.Properties("X"))
	if err != nil {
		return err
	}
	p.Program.Count, p.Program.Rate, p.Program.Entities = service.count, rate, service.entities
	p.Program.Events, p.Program.Key, p.Program.Size = service.events, service.key, service.size
	var failure error
	p.OnFailure = func(_ *log.Record, err error) { failure = err }
	err = p.Run(func() error {
		for sent, start := int64(0), c.Now(); sent != service.count && failure == nil; sent++ {
			if rate > 0 {
				c.WaitForTurn(&start, sent, rate)
			}
			if err := p.Send(service.next(sent)); err != nil {
				return err
			}
		}
		return nil
	})
	c.Errorf("Sent %d records.\n", p.Delivered)
	if failure != nil {
		return failure
	}
	return err
}

// next returns record number n. A wave of orders goes through the events
// together: all are created, then all are paid, and so on.
func (s *orderService) next(n int64) *log.Record {
	events := int64(len(s.events))
	wave, firstOrder := s.entities, int64(0)
	if s.entities == 0 {
		wave, firstOrder = openOrders, n/(openOrders*events)*openOrders
		n -= firstOrder * events
		if s.count >= 0 {
			wave = min(wave, (s.count+events-1)/events-firstOrder) // so that the last orders are completed
		}
	}
	value := strconv.AppendInt(append(s.value[:0], "order-"...), firstOrder+n%wave+1, 10)
	orderLength := len(value)
	value = append(append(value, ' '), s.events[n/wave%events]...)
	s.value, s.record.Value, s.record.Filler.Length = value, value, max(s.size-len(value), 0)
	switch s.key {
	case "entity":
		s.record.Key = value[:orderLength]
	case "type":
		s.record.Key = value[orderLength+1:]
	}
	return &s.record
}
