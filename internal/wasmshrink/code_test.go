package wasmshrink

import (
	"bytes"
	"encoding/hex"
	"strings"
	"testing"
)

// The whole of the rewriting is tested by make test-wasm and make test-page, which run its result.
func TestRewriteFunction(t *testing.T) {
	const (
		head, entry = "02 017f 017e ", "2300 2101 "
		start       = head + entry
		// dispatch opens the outer block, the loop and a block for each of the labels 0, 1 and 2.
		dispatch = "0240 0340 0240 0240 0240 2000 0e02000102 0b "
		finish   = " 0b 00 0b 4101 0b"
	)
	for _, c := range []struct{ name, before, after string }{
		{"a load's offset", start + "2001 ad 42f800 7c a7 290310 2102 0b", start + "2001 29038801 2102 0b"},
		{"a store's offset, past a load",
			start + "2001 ad 4208 7c a7 2001 ad 4210 7c a7 290300 4201 7c 370300 0b", start + "2001 2001 290310 4201 7c 370308 0b"},
		{"an address that is the stored value", start + "2001 2001 ad 4208 7c a7 360200 0b", ""},
		{"an address for memory.fill", start + "2001 ad 4208 7c a7 4100 4110 fc0b00 0b", ""},
		{"a negative offset", start + "2001 ad 4278 7c a7 290300 2102 0b", ""},
		{"a jump forward", start + dispatch + "4102 2100 0c02 0b 0b" + finish, start + dispatch + "0c01 0b 0b" + finish},
		{"a jump back", start + dispatch + "0b 4101 2100 0c01 0b" + finish, ""},
		{"a jump whose label is read again", start + dispatch + "4102 2100 0c02 0b 0b 2000 1a" + finish, ""},
		{"a conditional jump",
			start + dispatch + "2002 50 ad 50 45 0440 4102 2100 0c03 0b 0b 0b" + finish, start + dispatch + "2002 50 0d01 0b 0b" + finish},
		{"a branch out of its own if", start + "2001 0440 0c00 0b 0b", ""},
		{"unwinding", start + dispatch + "1005 0d03 0b 0b" + finish, start + dispatch + "1005 0440 4101 0f 0b 0b 0b" + finish},
		{"a branch to another outer block", start + "0240 2001 0d00 0b 0240 0b 4101 0b", ""},
		{"return addresses",
			start + "2400 2001 428180c002 370300 2400 2001 42c080c002 370300 2002 2102 0b",
			"03 017f 017e 017e 428080c002 2102 " + entry + "2400 2001 2002 4201 7c 370300 2400 2001 2002 42c000 7c 370300 2003 2103 0b"},
		{"constants that look like instructions", start + "44 00002001ada70000 1a 42808080808080808080 7f 1a 2001 ad a7 1a 0b",
			start + "44 00002001ada70000 1a 42808080808080808080 7f 1a 2001 1a 0b"},
		{"an unknown instruction", start + "2001 ad a7 fd0f 0b", ""},
		{"another convention", "00 2001 ad a7 0b", ""},
	} {
		if c.after == "" {
			c.after = c.before
		}
		if got, want := rewriteFunction(fromHex(t, c.before)), fromHex(t, c.after); !bytes.Equal(got, want) {
			t.Errorf("%s:\ngot  %x\nwant %x", c.name, got, want)
		}
	}
}

func fromHex(t *testing.T, text string) []byte {
	data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
