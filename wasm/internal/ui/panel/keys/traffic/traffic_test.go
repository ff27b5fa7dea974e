package traffic

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kafka-playground/wasm/internal/ui/text"
)

// summary writes what Read makes of a text: the keys with their counts, and then any doubts. Or it is the problem.
func summary(input string, f Format) string {
	t, problem := Read(input, f)
	if problem.ID != "" {
		return problem.In(text.English)
	}
	var parts []string
	for i, key := range t.Keys {
		parts = append(parts, fmt.Sprintf("%s=%d", key, t.Counts[i]))
	}
	for _, doubt := range t.Doubts {
		parts = append(parts, fmt.Sprint(strings.TrimPrefix(string(doubt.ID), "keys.doubt."), doubt.Args))
	}
	return strings.Join(parts, "|")
}

func TestRepeatsAreTraffic(t *testing.T) {
	lines := []string{"00123", "Smith, John", "注文 1", "", "주문", "Smith, John", "123", "Smith, John", "주문"}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, around := range [][2]string{{}, {byteOrderMark, end}, {"", end + "  " + end + end}} {
			input := around[0] + strings.Join(lines, end) + around[1]
			if got := summary(input, Format{}); got != "Smith, John=3|주문=2|00123=1|注文 1=1|123=1" {
				t.Errorf("%q: got %s", input, got)
			}
			if got, _ := Read(input, Format{}); got.Rows != 8 || got.Blanks != 1 || got.Records != 8 {
				t.Errorf("%q: got %+v", input, got)
			}
		}
	}
}

func TestEveryFormOfATableGivesTheSameTraffic(t *testing.T) {
	const want = "007=1234567|a, \"b\"; c=300|注文 1=45"
	for name, input := range map[string]string{
		"uniq -c":            "     45 注文 1\n1234567 007\n    300 a, \"b\"; c\n",
		"awk":                "注文 1 45\n007    1234567\na, \"b\"; c 300\n",
		"CSV":                "key,count\n注文 1,45\n007,1234567\n\"a, \"\"b\"\"; c\",300\n",
		"no header":          "注文 1,45\n007,1234567\n\"a, \"\"b\"\"; c\",300",
		"Excel":              "\uFEFFCustomer,Orders,\r\n注文 1,45,\r\n007,\"1,234,567\",\r\n,,\r\n\"a, \"\"b\"\"; c\",300,\r\n,,\r\n",
		"German":             "sep=;\r\nKunde;Anzahl\r\n注文 1;45,00\r\n007;1.234.567,00\r\n\"a, \"\"b\"\"; c\";300,00\r\n",
		"French":             "clé;nombre\n注文 1;45\n007;1\u202F234\u202F567\n\"a, \"\"b\"\"; c\";300\n",
		"TSV":                "キー\t件数\n注文 1\t45\n007\t1,234,567\na, \"b\"; c\t300\n",
		"all in quotes":      "\"k\", \"n\"\n\"注文 1\", \"45\"\n\"007\", \"1234567\"\n\"a, \"\"b\"\"; c\", \"300\"\n",
		"pandas":             ",count,key,bytes\n0,45.0,注文 1,9\n1,1234567.0,007,9\n2,300.0,\"a, \"\"b\"\"; c\",9\n",
		"a key in two rows":  "k,n\n注文 1,40\n007,1234567\n\"a, \"\"b\"\"; c\",300\n注文 1,5\n",
		"a note on two rows": "k,note,n\n注文 1,\"x\ny\",45\n007,,1234567\n\"a, \"\"b\"\"; c\",,300\n",
	} {
		if got := summary(input, Suggest(input)); got != want {
			t.Errorf("%s, read as %+v: got %s", name, Suggest(input), got)
		}
	}
}

func TestSuggestions(t *testing.T) {
	for input, want := range map[string]Format{
		"order-1\norder-2\n":                   {},
		"1001\n1002\n":                         {},
		"acme\nSmith, John\nglobex\n":          {},
		"{\"a\":1,\"b\":2}\n{\"a\":1,\"b\":3}": {},
		"New York\nSan Jose\n":                 {},
		"":                                     {},
		"key\na1\n":                            {Layout: Tabs, Header: true, KeyColumn: 1},
		"a1\n\"Smith, John\"\nb\n":             {Layout: Tabs, KeyColumn: 1},
		"time,key\n10:00,a\n10:01,a\n":         {Layout: Commas, Header: true, KeyColumn: 2},
		"k,count\na,1e3\n":                     {Layout: Commas, Header: true, KeyColumn: 1, CountColumn: 2},
		"a,12x\nb,3\nc,4\n":                    {Layout: Commas, KeyColumn: 1, CountColumn: 2},
		"Count Name\n3 a\n4 b\n":               {Layout: CountFirst, Header: true, KeyColumn: 1, CountColumn: 2},
	} {
		if got := Suggest(input); got != want {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
}

func TestCounts(t *testing.T) {
	for written, want := range map[string]int64{
		"0": 0, "007": 7, " 12 ": 12, "1000": 1000, "12.0": 12, "12,00": 12, "1,200": 1200, "1.000": 1000, "1,200.00": 1200,
		"1 200 300": 1200300, "1'200": 1200, "100": 100,
	} {
		if got, ok := parseCount(written); !ok || got != want {
			t.Errorf("%q: got %d, %t", written, got, ok)
		}
	}
	for _, written := range strings.Split("|-1|+1|1.5|1,20|0.500|1234.000|1,200.300|1,2345|1e3|1.2E+06|NaN|12%|1k|,100|1,|.0|１２|1,,200", "|") {
		if got, ok := parseCount(written); ok {
			t.Errorf("%q was read as %d", written, got)
		}
	}
	if got, _ := Read("a,12\nb,1.234", counted); got.Marked.In(text.English) != "“1.234” is read as 1234" {
		t.Errorf("got %+v", got)
	}
}

var (
	counted = Format{Layout: Commas, KeyColumn: 1, CountColumn: 2}
	headed  = Format{Layout: Commas, KeyColumn: 1, CountColumn: 2, Header: true}
	uniq    = Format{Layout: CountFirst, KeyColumn: 1, CountColumn: 2}
)

func TestRefusalsNameTheLine(t *testing.T) {
	for _, c := range []struct {
		input  string
		format Format
		want   string
	}{
		{"a,1\n\r\nb,n/a\n", counted, "Line 3: “n/a” is not a count"},
		{"\"a\nb\",1\nc,\n", counted, "Line 3: “” is not a count"},
		{"key,count\na,1\n", counted, "Line 1: “count” is not a count"},
		{"Report,\n,\nkey,count\na,1\n", headed, "Line 3: “count” is not a count"},
		{"Report\nkey,count\na,1\n", headed, "Line 2 has 2 columns, but line 1 has 1"},
		{"a,1\nb,1,200\n", counted, "Line 2 has 3 columns, but line 1 has 2"},
		{"a,1\n\"b,2\nc,3\n", counted, "Line 2: a cell starts with a quote"},
		{"a,1\n\"b\"c,2\n", counted, "Line 2: a cell starts with a quote"},
		{"$ sort k | uniq -c\n  3 a\n", uniq, "Line 1: “$” is not a count"},
		{"1 a\n99999999999999999999 b\n", uniq, "Line 2: the counts add up"},
		{"a\n\uFFFDb\n", Format{}, "Line 2 has bytes that are not UTF-8"},
		{"a\x00\n\x00", Format{}, "Line 1 has bytes that are not UTF-8"},
		{"a,0\n", counted, "No key has any records"},
		{"key,count\n", headed, "Type or paste"},
		{strings.Repeat(",", maxColumns), counted, "Line 1 has more than 500 columns"},
		{strings.Repeat("a\r", MaxLines+1), Format{}, "The explorer takes at most 250000 lines"},
		{strings.Repeat("a\r\n", MaxLines) + "\r\n", Format{}, "a=250000"},
		{strings.Repeat("a", MaxBytes+1), Format{}, "The explorer takes at most 20 MB"},
	} {
		if got := summary(c.input, c.format); !strings.HasPrefix(got, c.want) {
			t.Errorf("%.40q: got %.200s", c.input, got)
		}
	}
}

func TestWhatMayBeMisreadIsTold(t *testing.T) {
	withoutTotal := headed
	withoutTotal.Omit = 4
	for _, c := range []struct {
		input  string
		format Format
		want   string
	}{
		{"a\na \n b", Format{}, "a=1|a =1| b=1|unseen[2 a␣]"},
		{"a\n\uFEFFa", Format{}, "a=1|\uFEFFa=1|unseen[2 \\ufeffa]"},
		{"\x1b[1ma", Format{}, "\x1b[1ma=1|unseen[1 \\x1b[1ma]"},
		{"👨\u200d🎨\n山田\u3000太郎", Format{}, "👨\u200d🎨=1|山田\u3000太郎=1"},
		{"null\nnull", Format{}, "null=2|null[1 null]"},
		{"1.23457E+11", Format{}, "1.23457E+11=1|spreadsheet[1 1.23457E+11]"},
		{"'=a,1", counted, "'=a=1|spreadsheet[1 '=a]"},
		{"   7 \n   2 a\n   1\n", uniq, "a=2|keyless[8]"},
		{"Report,\n,\nkey,region\na,eu", Format{Layout: Commas, Header: true}, "key=1|a=1|title[1 Report]"},
		{"Q4 2026,\nkey,region\na,eu", Format{Layout: Commas}, "Q4 2026=1|key=1|a=1|title[1 Q4 2026]"},
		{"a,5\nb,2", headed, "b=2|header[1 5]"},
		{"k,n\na,2\nb,3\n総計,5", headed, "総計=5|b=3|a=2|total[4 総計]"},
		{"k,n\na,2\nb,3\n総計,5", withoutTotal, "b=3|a=2"},
	} {
		if got := summary(c.input, c.format); got != c.want {
			t.Errorf("%q: got %q", c.input, got)
		}
	}
}

func TestKeysStayTextInASpreadsheet(t *testing.T) {
	for _, key := range []string{"=1+1", "+1", "-1", "@a", "\ta", "\ra", " =1", "＝1", "'a", "007", "123456789012", "1-2", "1e5", "3.10"} {
		if got := string(AppendKey(nil, key)); got != "\r\n\"'"+key+`"` {
			t.Errorf("got %q", got)
		}
	}
	for _, key := range []string{"a=b", "123", "0", "e", "7f3a-11", "注文"} {
		if got := string(AppendKey(nil, key)); got != "\r\n\""+key+`"` {
			t.Errorf("got %q", got)
		}
	}
}

// FuzzRead reads a text in every layout. What it reads must add up, and must come back whole from a saved table,
// which encoding/csv must accept too.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{"a\nb\r\na", "  3 a b\n  1 \n", "k;n\n\"a\"\"\r\";1.200\n", "sep=,\n'=a,1\n007,2,\n", "a\t1\n\"b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		input = strings.ToValidUTF8(input, "\uFFFD") // as a browser passes it
		formats := []Format{Suggest(input)}
		for _, layout := range []Layout{KeyAlone, CountFirst, CountLast, Commas, Semicolons, Tabs} {
			formats = append(formats, Likely(input, layout))
		}
		for _, format := range formats {
			if got, problem := Read(input, format); problem.ID == "" {
				checkTraffic(t, got)
			}
		}
	})
}

func checkTraffic(t *testing.T, got Traffic) {
	saved, records := []byte(GuardedHeader+",count"), int64(0)
	for i, key := range got.Keys {
		if key == "" || i > 0 && got.Counts[i] > got.Counts[i-1] {
			t.Fatalf("key %d of %+v", i, got)
		}
		saved, records = fmt.Appendf(AppendKey(saved, key), ",%d", got.Counts[i]), records+got.Counts[i]
	}
	back, _ := Read(string(saved), Suggest(string(saved)))
	if records != got.Records || !slices.Equal(back.Keys, got.Keys) || !slices.Equal(back.Counts, got.Counts) {
		t.Fatalf("%+v was saved as %q, and came back as %+v", got, saved, back)
	}
	rows, err := csv.NewReader(strings.NewReader(string(saved))).ReadAll()
	if err != nil || len(rows) != len(got.Keys)+1 {
		t.Fatalf("%q has %d rows: %v", saved, len(rows), err)
	}
	for _, row := range rows {
		if strings.IndexAny(row[0], "=+-@\t\r") == 0 {
			t.Fatalf("%q starts a formula", row[0])
		}
	}
}

func TestRoundedCountsAreRefusedAndNotPassedOver(t *testing.T) {
	const table = "customer,orders\na,1.2E+06\nb,4.5E+04\n"
	if _, problem := Read(table, Suggest(table)); !strings.Contains(problem.In("en"), "Line 2: “1.2E+06” is not a count") {
		t.Errorf("got %q", problem.In("en"))
	}
}
