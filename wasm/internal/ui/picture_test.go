package ui

import (
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/text"
	"kafka-playground/wasm/internal/vdom"
)

const pictureShorthand = `B='--bootstrap-server localhost:9092'
topic() { kafka-topics.sh $B --create --topic orders --partitions "$@"; }
keyed() { kafka-console-producer.sh $B --topic orders --reader-property parse.key=true --reader-property key.separator=: "$@"; }
groups() { kafka-consumer-groups.sh $B "$@"; }
produce='sim produce --topic orders'
consume='sim consume --topic orders --group g'
`

// drivePicture runs a script under the Stored tab, which has room for seven records in a lane.
func drivePicture(t *testing.T, script string) driver {
	d := drive(t, Config{Page: true, Paused: true})
	d.host("switch-view", "log")
	d.host("slots", "8")
	d.host("run", "setup", "script", pictureShorthand+script)
	return d
}

// wantAll compares the text of all elements of a class, joined by "|".
func (d driver) wantAll(class, want string) {
	d.Helper()
	if got := strings.Join(d.texts(class), "|"); got != want {
		d.Errorf(".%s is\n%s, want\n%s", class, got, want)
	}
}

// rail spells the first rail's slots: a label, or = where processed, ~ where fetched, - where unread and . elsewhere.
func (d driver) rail() string {
	var slots []string
	var visit func(*vdom.Node)
	visit = func(n *vdom.Node) {
		if class, _ := n.Attr("class"); strings.HasPrefix(class, "rail ") && slots == nil {
			for _, slot := range n.Children {
				line, _ := slot.Attr("class")
				slots = append(slots, textOf(slot)+map[string]string{"": ".", "unread": "-", "unread fetched": "~", "unread read": "="}[line])
			}
		}
		for _, child := range n.Children {
			visit(child)
		}
	}
	visit(d.m.View())
	return strings.Join(slots, " ")
}

func (d driver) wantRail(want string) {
	d.Helper()
	if got := d.rail(); got != want {
		d.Errorf("the rail is %q, want %q", got, want)
	}
}

func TestRemovedRunsTakeOneSlotEach(t *testing.T) {
	d := drivePicture(t, `topic 1 --config cleanup.policy=compact,delete --config segment.ms=1000
		(echo a:1; echo b:1; echo c:1; seq 1000 | sed 's/^/d:/') | keyed; sleep 5; echo e:1 | keyed; sleep 60
		echo '{"partitions":[{"topic":"orders","partition":0,"offset":2}],"version":1}' >cut.json
		kafka-delete-records.sh $B --offset-json-file cut.json
		groups --group g --topic orders --reset-offsets --to-offset 500 --execute`)
	d.wantAll("slot", "0–1deleted|c21|3–1001compacted|d10021000|e10031|1004")
	d.wantAll("opens", "e10031")
	d.wantRail(". skipped. ▲ g- - - .")
	d.do("select", "orders 0 3")
	d.wantText("inspector", "Compaction removed offset 3")
	d.do("select", "orders 0 1")
	d.wantText("inspector", "kafka-delete-records removed the offsets below 2")
	d.wantAll("rewinds", "")
	d.do("deselect", "")

	d.host("slots", "3")
	d.do("earlier", "0")
	d.wantAll("slot", "c21|3–1001compacted|2 more ›»")
	d.do("earlier", "0")
	d.wantAll("slot", "0–1deleted|c21|1001 more ›»")
	d.wantRail(". skipped. ▶ g.")
}

func TestALaneStaysWhereItWasScrolledOrFollowsItsEnd(t *testing.T) {
	d := drivePicture(t, `topic 1; seq 100 | sed 's/^/k:/' | keyed; $consume --count 40`)
	d.host("slots", "3")
	d.wantRail("◀ g- - .")
	d.do("reveal", "orders 0 40")
	d.wantRail(". ▲ g- .")
	d.send("k", "new")
	d.wantAll("record", "k3940|k4041")
	d.host("nudge", "orders 0 -1")
	d.wantAll("record", "k3839|k3940")
	d.do("reveal", "orders 0 101")
	d.send("k", "newer")
	d.wantAll("record", "k100new|k101newer")
}

func TestARailShowsTheMemberAheadOfTheCommit(t *testing.T) {
	d := drivePicture(t, `topic 1; $produce --count 5; $consume --count 1
		$consume --work 1m -X max.poll.records=2 -X enable.auto.commit=false & sleep 10`)
	d.wantRail(". ▲ gc2~ ~ △ c2- - .")
	d.wantText("spoken", "c2 fetches next from offset 3")
}

func TestFaultsAreMarkedAndExplained(t *testing.T) {
	d := drivePicture(t, `topic 1; $produce --count 5; $consume --count 2
		groups --group g --topic orders --reset-offsets --to-offset 1 --execute; $consume --count 1
		groups --group g --topic orders --reset-offsets --to-offset 4 --execute`)
	d.wantRail(". duplicated. skipped. skipped. ▲ g- .")
	d.do("select", "orders 0 1")
	d.wantAll("who", "g: processed 2 times, by c1, c2.")
	d.do("switch-view", "processed")
	d.wantAll("count", "processed 2|duplicated 1|skipped 2|reordered 0|pending 1")
	d.wantText("findings", "skipped 2 records, orders-0 offsets 2 to 3.The group was reset to 4")
}

func TestTheProcessedViewHasARowForEachOrder(t *testing.T) {
	d := drivePicture(t, `topic 3; printf 'order-1:created\norder-1:paid\n' | keyed
		kafka-topics.sh $B --alter --topic orders --partitions 6; echo order-1:shipped | keyed
		groups --group g --topic orders:1 --reset-offsets --to-latest --execute; $consume
		groups --group g --topic orders:1 --reset-offsets --to-earliest --execute; $consume
		sim consume --topic orders --group other --count 1`)
	d.do("switch-view", "processed")
	d.wantText("counts", "processed 1")
	d.do("audited", "", "audited", "g")
	d.wantAll("story", "order-1: shipped P4 → created P1 · reordered → paid P1 · reordered")
	d.wantText("findings", "growth moved the key from partition 1 to 4")
}

func TestSelectingARecord(t *testing.T) {
	d := drivePicture(t, `topic 3; printf 'trace=7\torder-3:a\nx=y\torder-2:b\nx=y\torder-3:c\n' |
		keyed --reader-property parse.headers=true --reader-property headers.key.separator==`)
	d.do("select", "orders 0 0")
	d.wantAll("kin", "order-30a|order-32c")
	for _, want := range []string{"Why is this record in P0?", "% 3 partitions0", "headerstrace: 7", "2026-01-01 00:00:0", "JavaP0librdkafkaP2SaramaP0", "No group yet."} {
		d.wantText("inspector", want)
	}
	d.do("deselect", "")
	d.wantAll("inspector", "")
	d.send("order-1", "d")
	d.do("select", "orders 1 0")
	d.wantText("steps", "seed ^ length 70x9747b28b6f 72 64 650x")
	d.wantText("steps", "72 2d 310x")
	d.wantText("steps", "8d1d1f6& 0x7fffffff1221710326")
	d.do("select", "orders 1 0")
	d.wantAll("inspector", "")

	d.do("select", "orders 0 2")
	d.host("run", "delete", "script", "kafka-topics.sh $B --delete --topic orders")
	d.wantAll("inspector", "")
}

func TestRewindingRunsTheToolWhichRefusesALiveGroup(t *testing.T) {
	d := drivePicture(t, `topic 1; $produce --count 3; sim consume --topic orders --group "a b's" & sleep 15`)
	d.host("rewind", "orders 0 1 a b's") // by dragging the marker
	d.wantText("rows", "can only be reset if the group 'a b's' is inactive")
	d.wantText("refusal", "a b's still has members")
	d.wantRail(". . . ▲ a b's.")

	d.host("run", "stop", "script", "kill $!; wait")
	d.wantAll("refusal", "")
	d.host("rewind", "orders 0 1 a b's") // by dragging the marker
	d.wantAll("refusal", "")
	d.wantRail(". ▲ a b's- - .")
	if got := d.typed("--topic orders:0 --reset-offsets --to-offset 1 --execute"); got != 2 {
		t.Errorf("the tool ran %d times, want 2", got)
	}
}

func TestAnyGroupCanHaveARail(t *testing.T) {
	d := drivePicture(t, `topic 1; $produce --count 1; for g in a b c d e f; do sim consume --topic orders --group $g --count 1; done`)
	d.wantAll("marker", "▲ c|▲ d|▲ e|▲ f")
	d.do("audited", "", "audited", "b")
	d.wantAll("marker", "▲ b|▲ c|▲ d|▲ e")
}

func TestGrowthPreview(t *testing.T) {
	d := driveLab(t)
	d.do("open-form", string(form.GrowTopic))
	d.wantAll("growth", "Recent keys that will move: 3 of 5order-1 P1 → P4order-2 P0 → P3order-3 P0 → P3")
	for _, count := range []int{-1, 3, engine.MaxPartitions + 1} {
		d.do("preview-growth", "", "partitions", text.Int(count))
		if d.texts("growth") != nil {
			t.Errorf("%d partitions have a preview", count)
		}
	}
}

func TestANarrowerLaneKeepsTheSelectedRecordInView(t *testing.T) {
	d := drivePicture(t, "topic 1; keyed <<EOF\na:first\nb:2\nc:3\nd:4\ne:5\nEOF")
	d.do("select", "orders 0 0")
	d.host("slots", "3")
	d.wantText("record", "first")
}

func TestAKeylessOrderKeepsItsEventInView(t *testing.T) {
	d := drive(t, Config{Script: "sim produce --topic orders --key none --count 1\n#: start"})
	d.wantText("record", "…1 created")
}

func TestARewindIsRefusedOnlyIfTheToolAnswers(t *testing.T) {
	d := drivePicture(t, `topic 1; $produce --count 3; $consume & sleep 15`)
	d.do("select", "orders 0 1")
	d.post("rewind", "")
	d.do("interrupt", "")
	d.wantAll("refusal", "")

	d.post("rewind", "")
	d.enter("seq 20") // it is typed ahead, and its output follows the tool's
	d.wantText("refusal", "g still has members")
}
