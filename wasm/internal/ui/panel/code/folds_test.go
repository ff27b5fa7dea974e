package code

import "testing"

func TestEveryKindOfRemarkHasAMessage(t *testing.T) {
	for kind, id := range remarkTexts {
		if id == "" {
			t.Errorf("kind %d has none", kind)
		}
	}
}
