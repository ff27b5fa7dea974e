package note

import "testing"

func TestCataloguesAreComplete(t *testing.T) {
	for _, problem := range messages().Problems("ja", "ko") {
		t.Error(problem)
	}
}
