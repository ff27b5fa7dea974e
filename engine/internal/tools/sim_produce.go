package tools

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
)

const (
	maxCount = 1_000_000_000_000
	// openOrders is how many orders are under way at once, unless --entities says.
	openOrders = 5
)

func simProduceTool() tool {
	return tool{
		name: "produce", summary: "Run an order service that sends each order's events",
		usage: "--topic NAME [FLAG]…",
		flags: simFlags(`
			--topic NAME           required
			--count N              stop after this many records; without it, run until stopped
			--rate PER_SECOND      records a second (default: all at once with --count, else 1)
			--entities N           use only order-1 to order-N; without it, new orders keep coming
			--events LIST          what happens to each order (default created,paid,shipped)
			--key entity|type|none  key each record by its order (default), by its event, or not at all
			--size BYTES           pad each value to this length
			-X KEY=VALUE           a producer setting, such as batch.size=200; may be repeated`),
		run: runSimProduce,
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

func runSimProduce(c *call) error {
	f := c.flags
	required(f, "topic")
	service := &orderService{
		events: strings.Split(f.StringOr("events", "created,paid,shipped"), ","), key: choice(f, "key", "entity", "type", "none"),
		size: int(wholeNumber(f, "size", 0, 0, broker.MaxBytes)), entities: wholeNumber(f, "entities", 0, 1, maxCount),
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
	if rate == 0 && service.count > broker.MaxRecords {
		return note.New("limit-records", broker.MaxRecords)
	}
	p, err := c.newJavaProducer(f.String("topic"), map[string]string{"client.id": "sim-produce"}, f.Properties("X"))
	if err != nil {
		return err
	}
	var failure error
	p.failed = func(_ *log.Record, err error) { failure = err }
	err = p.run(func() error {
		for sent, start := int64(0), c.Now(); sent != service.count && failure == nil; sent++ {
			if rate > 0 {
				waitForTurn(c, &start, sent, rate)
			}
			if err := p.send(service.next(sent)); err != nil {
				return err
			}
		}
		return nil
	})
	c.Errorf("Sent %d records.\n", p.delivered)
	if failure != nil {
		return failure
	}
	return err
}

// waitForTurn keeps a steady rate. It does not make up for time that was lost, as to a freeze.
func waitForTurn(c *call, start *time.Duration, sent int64, rate float64) {
	due := *start + time.Duration(min(float64(sent)/rate*float64(time.Second), float64(clock.Never)))
	if c.Sleep(due - c.Now()); c.Now() > due {
		*start += c.Now() - due
	}
	c.Progress()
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
