package program

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/list"
)

// This file has what the clients' settings share.

const bootstrapServer = "localhost:9092"

// Defaults that all four clients have.
const (
	usualSession      = 45 * time.Second
	usualHeartbeat    = 3 * time.Second
	usualAutoCommit   = 5 * time.Second
	usualMetadataAge  = 5 * time.Minute
	usualFetchBytes   = 1 << 20
	cooperativeSticky = "cooperative-sticky"
)

// Java's defaults.
const (
	javaPollInterval = 5 * time.Minute
	javaPollRecords  = 500
	javaTransaction  = time.Minute
	javaLinger       = 5 * time.Millisecond
	javaBatchSize    = 16384
	javaRequestSize  = 1 << 20
	javaAssignors    = "range, cooperative-sticky"
)

func number[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func millis(d time.Duration) string { return number(d.Milliseconds()) }

// set adds to the list "settings". The value is code.
func (d *draft) set(name, value string) {
	d.lists["settings"] = append(d.lists["settings"], pair{name, value})
}

// setText, setNumber and setMillis leave out a value that is the client's default.
func (d *draft) setText(name, value, usual string) {
	if value != usual {
		d.set(name, d.quote(value))
	}
}

func (d *draft) setNumber(name string, value, usual int) {
	if value != usual {
		d.set(name, number(value))
	}
}

func (d *draft) setMillis(name string, value, usual time.Duration) {
	if value != usual {
		d.set(name, d.integer(value.Milliseconds()))
	}
}

// setTransactions is for Java and librdkafka, which have the same names and the same default.
func (d *draft) setTransactions(id string, timeout time.Duration) {
	if id == "" {
		return
	}
	d.setText("transactional.id", id, "")
	if d.ID != "java" {
		timeout = d.timeWithin("transaction.timeout.ms", timeout, time.Second, time.Hour)
	}
	d.setMillis("transaction.timeout.ms", timeout, javaTransaction)
}

// setShares is for the share consumers of Java and librdkafka.
func (d *draft) setShares(s *engine.ConsumerSettings) {
	d.setText("share.acknowledgement.mode", "explicit", "")
	d.setNumber("max.poll.records", s.MaxPollRecords, javaPollRecords)
	d.setMillis("max.poll.interval.ms", s.MaxPollInterval, javaPollInterval)
}

// within brings a setting into the range that the client takes, and remarks on a change.
func (d *draft) within(name string, value, least, most int) int {
	nearest := min(max(value, least), most)
	if nearest != value {
		d.remark(Adjusts, name, number(value), number(nearest))
	}
	return nearest
}

func (d *draft) timeWithin(name string, value, least, most time.Duration) time.Duration {
	nearest := min(max(value, least), most)
	if nearest != value {
		d.remark(Adjusts, name, millis(value), millis(nearest))
	}
	return nearest
}

// unmixedAssignors is for the clients in which the assignor decides the protocol. A Java member is eager
// unless all its assignors are cooperative.
func unmixedAssignors(s *engine.ConsumerSettings) []string {
	if s.Protocol == engine.Cooperative {
		return []string{cooperativeSticky}
	}
	names := slices.Clone(s.Assignors)
	if names[0] == cooperativeSticky {
		names[0] = "sticky"
	}
	return list.Remove(names, cooperativeSticky)
}
