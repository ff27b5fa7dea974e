package ui

import (
	"testing"

	"kafka-playground/internal/journal"
)

func (d driver) wantHelp(want journal.Help) {
	d.Helper()
	history, err := journal.Parse(d.m.Text(false))
	if err != nil || history.AllHelp() != want {
		d.Errorf("the link has the help %+v, want %+v (%v)", history.AllHelp(), want, err)
	}
}

func TestHelpOutlastsEveryWayBack(t *testing.T) {
	d := drive(t, Config{Script: exercise, Named: []string{question}, View: "timeline,terminal"})
	d.wantHelp(journal.Help{})
	d.do("wait", "")
	digest := d.playground().Digest()
	for range 4 { // two hints, and then the solution is shown and hidden
		d.do("help", "")
	}
	if d.playground().Digest() != digest {
		t.Error("asking for help has changed the cluster")
	}
	taken := journal.Help{Hints: 2, SawSolution: true}
	d.do("undo", "")
	d.wantHelp(taken)
	d.do("reset", "exercise")
	d.wantHelp(taken)
	d.host("reset", "")
	d.wantHelp(taken)

	page := driveLab(t)
	page.host("open", "link", "text", d.m.Text(false), "paused", "true")
	page.wantText("clues", "Second hint")
	page.wantHelp(taken)
	page.host("restart-home", "")
	page.wantHelp(journal.Help{})
}
