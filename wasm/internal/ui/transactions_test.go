package ui

import (
	"strings"
	"testing"
)

const (
	// abortedThenOpen leaves 0 and 1 committed, 3 and 4 aborted, a marker after each pair, and 6 and 7 open.
	abortedThenOpen = `topic 1; $produce --transactional-id shop --transaction-size 2 --abort-every 2 --count 4 --entities 9
$produce --transactional-id till --rate 1 --entities 9 & sleep 2.7; kill -9 $!
`
	readCommitted = " -X isolation.level=read_committed "
)

func (d driver) wantNoText(class string, unwanted ...string) {
	d.Helper()
	got := strings.Join(d.texts(class), "\n")
	for _, each := range unwanted {
		if strings.Contains(got, each) {
			d.Errorf(".%s has %q:\n%s", class, each, got)
		}
	}
}

func TestEachViewTellsOutcomesAndMarkersApart(t *testing.T) {
	for view, class := range map[string]string{"flow": "stored", "log": "record", "brokers": "copy"} {
		t.Run(view, func(t *testing.T) {
			d := drive(t, Config{View: view, Paused: true})
			d.runMore(pictureShorthand + abortedThenOpen)
			d.host("slots", "24")
			offsets := func(classes string) (all string) {
				for _, n := range d.withClasses(strings.Fields(classes)...) {
					name, _ := n.Attr("name")
					if own, _ := n.Attr("class"); strings.Contains(own, "control") == (classes == "control") {
						all += name[len(name)-1:]
					}
				}
				return all
			}
			for classes, want := range map[string]string{
				class + " txn-committed": "01", class + " txn-aborted": "34", class + " txn-open": "67", "control": "25",
				"keyless": "",
			} {
				if got := offsets(classes); got != want {
					t.Errorf(".%s are at %q, want %q", classes, got, want)
				}
			}
			d.wantAttrs("control", "title",
				"offset 2 · a transaction's commit marker|offset 5 · a transaction's abort marker")
			d.wantText("control", "a transaction's")
			d.wantText("txn-open", "open") // for screen readers too
			d.wantWords("stable-line", "read_committed waits at offset 6, the last stable offset")
			d.wantText("remarks", "read_committed must wait in P0. p2 has had the transaction till open since")
			d.wantText("remarks", "times out in 1:0")
		})
	}
}

func TestAGroupThatWaitsForATransactionSaysSo(t *testing.T) {
	d := driveFlow(t, abortedThenOpen+"$produce --count 1; $consume"+readCommitted+"& sleep 12")
	d.host("slots", "24")
	d.wantWords("words", "committed 6 waits for a transaction")
	d.wantWords("doing", "waits for a transaction")
	d.wantWords("behind-by", "lag 3")
	d.wantAttrs("lag", "class", "lag excuse")
	d.wantAttrs("withheld", "d", "M400 4H640")
	d.wantWords("faulty", "")
	d.wantWords("transactional-id", "id till")
	d.wantWords("transaction", "transaction left open")

	d.host("view", "log,lag")
	d.wantWords("excuse", "waits for a transaction|3 behind an open transaction|lag 3")

	d.host("view", "flow,controls")
	d.do("skip", "")
	d.runMore("sleep 6")
	d.wantWords("stable-line", "")
	d.wantWords("remarks", "")
	d.wantWords("txn-label", "in a committed transaction|in a committed transaction|aborted|aborted|aborted|aborted")
	d.wantWords("behind-by", "lag 0")
	d.wantWords("faulty", "")
}

func TestReadUncommittedDoesNotWait(t *testing.T) {
	d := driveFlow(t, abortedThenOpen+"$consume --work 1s --commit after & sleep 9.5")
	// It has processed 0, 1, 3, 4 and 6. The two markers among them are not work.
	d.wantWords("words", "no commit ↻ a crash repeats 5 records")
	d.wantWords("behind-by", "1 unprocessed")
	d.host("view", "processed")
	d.wantText("findings", "aborted 2 records")
	d.wantText("stories", "P0 · aborted")
}

func TestMarkersAndAbortedRecordsAreNoWork(t *testing.T) {
	const mixed = "topic 1; $produce --transactional-id shop --transaction-size 2 --abort-every 2 --count 6 --entities 9\n"
	d := drive(t, Config{View: "flow,queue", Paused: true})
	d.runMore(pictureShorthand + mixed)
	d.wantWords("tally", "4 waiting · 0 read and gone")

	d.runMore("$consume --work 1s --commit after" + readCommitted + "& sleep 5.5")
	d.wantWords("behind-by", "3 unprocessed")
	d.runMore("sleep 2")
	d.wantWords("words", "no commit ↻ a crash repeats 3 records")

	d.runMore("kill $!; sleep 5; groups --group g --topic orders --reset-offsets --to-offset 8 --execute")
	d.wantWords("words", "committed 8 no record left to read")
	d.wantAttrs("lag", "class", "lag excuse")
	d.runMore("groups --group g --topic orders --reset-offsets --to-offset 2 --execute")
	d.wantText("words", "↻ 2 will be repeated")

	d.host("slots", "24")
	d.do("select", "orders 0 5")
	d.wantText("inspector", "It aborts the transaction shop in this partition")
	d.wantNoText("inspector", "null", "Who has processed it?")
}

func TestATransactionalProducersCard(t *testing.T) {
	const till = "$produce --transactional-id till --rate 1 --transaction-size 100 & "
	d := driveFlow(t, "topic 1; "+till+"sleep 3")
	d.wantWords("transaction", "transaction open")
	d.wantNoText("remarks", "times out in") // its producer is going to end it

	d.do("freeze-member", "")
	d.wantWords("transaction", "frozen · transaction open")
	d.wantText("remarks", "times out in")

	d.runMore(till + "sleep 3")
	d.wantWords("transaction", "fenced|transaction open")
	d.do("thaw-member", "")
	d.runMore("sleep 3")
	d.wantWords("transaction", "fenced|transaction open")
	d.wantText("source", "p1 ended")

	d.do("crash-member", "")
	d.wantWords("transaction", "fenced|transaction left open")
	d.wantWords("crowded-row", "Restart")
}

func TestWhatAHandlerDoesWithAPoisonRecord(t *testing.T) {
	for onError, want := range map[string]struct{ flag, rail, card, remark string }{
		"crash":           {"poison", "c1 crashed on offset 2", "", "A restart gets the same record."},
		"retry":           {"poison", "c1 retried offset 2", "keeps retrying P0@2", "so those behind it wait"},
		"skip":            {"failed, skipped", "committed 8", "auto-commit", ""},
		"dead-letter=dlq": {"dead-lettered", "committed 8", "auto-commit", "Output of g: 1 in dlq."},
	} {
		t.Run(onError, func(t *testing.T) {
			d := driveFlow(t, eightOrders+"$consume --fail order-3 --on-error "+onError+" & sleep 12.5")
			d.wantAttrs("faulty", "name", "orders 0 2")
			d.wantWords("flags", want.flag)
			d.wantText("words", want.rail)
			d.wantWords("last-line", want.card)
			d.wantText("remarks", want.remark)
			d.host("view", "log")
			d.host("slots", "12")
			d.wantText("lanes", want.flag)
		})
	}
}

func TestAPoisonRecordOutlastsAGroupThatNeverCommitted(t *testing.T) {
	d := driveFlow(t, eightOrders+"$consume --fail order-3 --commit after; true")
	d.wantWords("team", "")
	d.wantWords("flags", "poison")
	d.wantText("remarks", "P0@2 is a poison record for g.")
}

// crashedPipeline crashes a pipeline after two records, and lets its successor finish.
func crashedPipeline(flags string) string {
	run := "$consume --output invoices --work 1s " + flags + " & "
	return "topic 1; $produce --entities 4 --count 4; " + run + "sleep 6.5; kill -9 $!; " + run + "sleep 60"
}

func TestAPipelineShowsItsRepeatedOutputs(t *testing.T) {
	d := driveFlow(t, crashedPipeline("--commit after"))
	d.host("slots", "24")
	d.wantWords("topic-title", "orders|invoices") // the buttons stay on the input
	d.wantWords("outputs", "output → invoices")
	d.wantWords("inner", "c2 g its producer p3 → invoicesmurmur2(key) % 1")
	d.wantAttrs("faulty", "name", "orders 0 0|orders 0 1|invoices 0 2|invoices 0 3")
	d.wantWords("flags", "duplicated|duplicated|written again|written again")
	d.wantText("warn", "Output of g: 6 in invoices. 2 of them repeat an earlier one")

	d.do("select", "invoices 0 2")
	d.wantWords("trail", "Its inputorders P0@0")
	d.do("select", "orders 0 0")
	d.wantWords("trail", "What was written for itinvoices P0@0invoices P0@2")
}

func TestATransactionalPipelineWritesOnceAndWorksTwice(t *testing.T) {
	d := driveFlow(t, crashedPipeline("--transactional-id billing"))
	d.wantText("remarks", "Output of g: 4 in invoices. No input has more than one. 2 more were aborted")
	d.wantWords("work", "work done again: 2")
	d.wantWords("warn", "")
	d.wantWords("last-line", "commits in a transaction")
	d.host("view", "processed")
	d.wantAttrs("output", "class", "output")
}

func TestALargePipelineIsOneClickFromItsOutput(t *testing.T) {
	d := driveFlow(t, "topic 12; $produce --count 4; $consume --output invoices & sleep 6")
	d.wantWords("topic-title", "orders")
	d.wantText("remarks", "Output of g: 4 in invoices.")
	d.do("topic", "invoices")
	d.wantWords("topic-title", "invoices")
}
