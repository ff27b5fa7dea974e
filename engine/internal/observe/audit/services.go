package audit

import (
	"time"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/ranges"
)

// IsService tells `sim consume`, which works on records, from the tools that only print them.
func IsService(c *client.Consumer) bool { return c.Program.Tool == "sim consume" }

// recordReader notes what kind of consumer has finished a record. The offsets include any gap before that record,
// so that one consumer's progress stays one run.
func (o *Ownership) recordReader(offsets ranges.Range) {
	l, pl, c := o.run.group, o.ledger, o.run.consumer
	if !IsService(c) {
		pl.printed.Add(offsets.From, offsets.To)
		return
	}
	if pl.printed.Contains(offsets.To - 1) {
		pl.printed = pl.printed.Minus(ranges.Set{offsets})
	}
	if work := c.Program.WorkFor(pl.partition.Partition); !l.hasWorked || work < l.leastWork {
		l.leastWork, l.hasWorked = work, true
	}
}

// LeastWork is the shortest time that one of the group's services has spent on a record, if one has finished any.
func (l *Ledger) LeastWork() (work time.Duration, hasWorked bool) { return l.leastWork, l.hasWorked }

// countPrinted counts the records that a tool, and not a service, was the last to read.
func (pl *partitionLedger) countPrinted() int64 {
	return Readable(pl.partition, pl.printed).Common(pl.processed).Len()
}

// Missed counts the records that the group has moved past, though no service has processed them.
func (r Report) Missed() int64 { return r.Skipped + r.DeadLettered + r.Printed }

// Unhandled counts a partition's records that are pending or missed.
func (l *Ledger) Unhandled(p *broker.Partition) int64 {
	var r Report
	l.count(l.partitionLedger(p), &r)
	return r.Pending + r.Missed()
}

// IsRepeated reports whether a record is among the latest that the group has processed more than once.
func (l *Ledger) IsRepeated(p *broker.Partition, offset int64) bool {
	return l.partitionLedger(p).duplicated.Contains(offset)
}
