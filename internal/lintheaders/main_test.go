package main

import (
	"testing"
	"testing/fstest"
)

func fileWith(statement string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("package p\nfunc f() {\n" + statement + "\n}\n")}
}

func TestAHeaderMayOnlyDeclare(t *testing.T) {
	for statement, want := range map[string]int{
		"if ok {}":                            0,
		"if x := g(); x {}":                   0,
		"switch x := g(); y := x.(type) {}":   0,
		"for x = 0; x < 1; x++ {}":            0,
		"if x = g(); x {}":                    1,
		"if g(); ok {}":                       1,
		"if x++; ok {} else if x += 1; ok {}": 2,
		"switch x = g(); x {}":                1,
		"switch g(); x.(type) {}":             1,
		"defer func() { if c <- 1; ok {} }()": 1,
	} {
		got, err := findOffenders(fstest.MapFS{"a/a_test.go": fileWith(statement)})
		if err != nil || len(got) != want {
			t.Errorf("%s: got %v, %v; want %d offenders", statement, got, err, want)
		}
	}
}

func TestInstalledCodeIsNotRead(t *testing.T) {
	offender := fileWith("if g(); ok {}")
	got, err := findOffenders(fstest.MapFS{"e2e/node_modules/a.go": offender, ".work/a.go": offender, "a.go": offender})
	if err != nil || len(got) != 1 || got[0].String() != "a.go:3:4" {
		t.Errorf("got %v, %v", got, err)
	}
}
