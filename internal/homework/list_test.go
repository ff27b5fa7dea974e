package homework

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"kafka-playground/internal/journal"
	"kafka-playground/internal/link"
)

// withLinks puts two addresses in place of @A and @B.
var withLinks = strings.NewReplacer("@A", "https://example.org/k/index.html#j=1.AAAA", "@B", "https://example.org/?lang=ja#j=1.B-_B")

func encode(t *testing.T, e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(withLinks.Replace(text))
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func readAsText(list string) string {
	rows, p := ReadList([]byte(withLinks.Replace(list)))
	var found []string
	for _, row := range rows {
		found = append(found, row.Student+strings.NewReplacer("#j=1.AAAA", "@A", "#j=1.B-_B", "@B").Replace(row.Fragment))
	}
	return strings.Join(found, "|") + p.In("en")
}

func TestListsAsTheyAreSavedAndPasted(t *testing.T) {
	const both = "student-1@A|student-2@B"
	for list, want := range map[string]string{
		"student-1,@A\nstudent-2,@B":                                      both,
		"\uFEFFname,link\r\nstudent-1,@A\r\n\r\n,\r\nstudent-2,@B\r\n":    both,
		"Name\tLink\rstudent-1\t@A\rstudent-2\t@B\r":                      both,
		"sep=;\n\"student-1\";\"@A\"\n\"student-2\";\"@B\"":               both,
		"Week 3,\n\nStudent,URL\nstudent-1, @A\nstudent-2, \"@B\"":        both,
		"Time,Name,Your answer,Note\n9:00,student-1,@A,\n,student-2,@B,x": both,
		"```csv\nstudent-1,@A\nstudent-2,@B\n```":                         both,
		"@A;student-1\n@B;student-2":                                      both,
		"student-1,@A,late\nstudent-2,@B":                                 both,
		"student-1 @A\nstudent-2: <@B>.":                                  both,
		"student-1\t@A\nstudent-2,[@B](@B)":                               both,
		"student-1,#j=1.AAAA\nstudent-2,j=1.B-_B":                         both,
		"name,link\nstudent-1,@A\nname,link\nstudent-2,@B":                both,

		"student-1,\"https://example.org/#j=1.AA\n> AA\"":                                               "student-1@A",
		"student-1,https://mail.example/?u=index.html%23j%3D1.AAAA&x=1":                                 "student-1@A",
		"student-1,@A,@B\nstudent-2,\"@A\n@B\"":                                                         "student-1@A|student-1@B|student-2@A|student-2@B",
		"student-1,\nstudent-2,not a link\nstudent-3,@A\nstudent-4":                                     "student-1|student-2|student-3@A|student-4",
		"Timestamp,Username,Your full name,Paste your link\n9:00,a@x,student-1,@A\n9:01,b@x,student-2,": "student-1@A|student-2",
		"Timestamp,Email Address,Homework\n9:00,a@x,@A\n9:01,b@x,":                                      "a@x@A|b@x",
		"Surname,Student ID,Link\nOne,7,@A\nOne,9,@B":                                                   "One 7@A|One 9@B",
		"One,Student,@A\nTwo,Student,":                                                                  "One Student@A|Two Student",
		"student-1,index.html#s=echo":                                                                   "student-1#s=",
		"@A\n\n@B":                                                                                      "line 1@A|line 3@B",
		"\"One, Student\",@A\nTwo \"2\" Student,@B":                                                     `One, Student@A|Two "2" Student@B`,
		"One, Student;@A":                                                                               "One, Student@A",
		"name,link\nOne, Student,@A":                                                                    "One Student@A",
		"id,last_name,first_name,link\n7,One,Student,@A":                                                "One Student@A",
		"番号,氏名,リンク\n1,学生　一,@A\n2,학생 2,@B":                                                               "学生　一@A|학생 2@B",
		"\"student\n\x1b1\",@A":                                                                         "student 1@A",
		encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "이름\t링크\r\n학생 1\t@A\r\n"): "학생 1@A",

		encode(t, japanese.ShiftJIS, "name,link\n学生一,@A"): "line 2 is not UTF-8 or UTF-16 text: save the list as CSV UTF-8",
		encode(t, korean.EUCKR, "학생 1,@A"):                "line 1 is not UTF-8 or UTF-16 text: save the list as CSV UTF-8",
		"PK\x03\x04\x14\x00":                              "this is a workbook or an archive: save the list as CSV UTF-8",
		"student-1,@A\n\"student-2,@B\nstudent-3,@A":      "line 2 has a quote that is not closed",
		"name,link\n\n":                                   "the list has no rows: give a name and a link on each line",
		strings.Repeat("s,@A\n", MaxRows+1):               "the list has more than 5000 rows, which is the limit",
		strings.Repeat("@A @B ", MaxRows):                 "the list has more than 5000 rows, which is the limit",
		strings.Repeat(" ", MaxListBytes+1):               "the list is larger than 32 MiB, which is the limit",
	} {
		if got := readAsText(list); got != want {
			t.Errorf("%.200q:\n got %.200q\nwant %q", list, got, want)
		}
	}
}

func TestALinkThatMailHasWrappedIsOneRow(t *testing.T) {
	history := journal.New(1, "echo a")
	f := link.Fragment(history.Text())
	want := "student-1" + f + "|student-2|line 6" + f
	for _, wrap := range []string{"\n> ", "\r\n> > ", "\n"} {
		wrapped := "https://example.org/" + f[:4] + wrap + f[4:50] + wrap + f[50:]
		list := "> student-1," + wrapped + wrap + "student-2\n" + wrap + wrapped + "에서"
		if got := readAsText(list); got != want {
			t.Errorf("%q:\n got %q\nwant %q", list, got, want)
		}
	}
	for _, wrap := range []string{" > ", "%20%3E%20", " "} {
		if got := readAsText("student-1," + f[:50] + wrap + f[50:] + ")."); got != "student-1"+f {
			t.Errorf("%q gave %q", wrap, got)
		}
	}
}

func TestAWrapBeforeTheHistoryKeepsTheName(t *testing.T) {
	history := journal.New(1, "echo a")
	f := link.Fragment(history.Text())
	line := "student-1,https://example.org/course/?lang=ko" + f
	for at := strings.Index(line, "example"); at < len(line); at++ {
		if got := readAsText("> " + line[:at] + "\n> " + line[at:] + "\n> student-2"); got != "student-1"+f+"|student-2" {
			t.Errorf("a wrap after %q gave %q", line[:at], got)
		}
	}
	for list, want := range map[string]string{
		"student 1：https://example.org/" + f:                                 "student 1" + f,
		"student 1 (https://example.org/" + f + ")":                          "student 1" + f,
		"student-1,https://example.org/\nlong/\npath/" + f:                   "student-1" + f,
		"student-1,https://example.org/\nstudent-2,https://example.org/" + f: "student-1|student-2" + f,
		"student-1,https://example.org/\nstudent-2," + f:                     "student-1|student-2" + f,
	} {
		if got := readAsText(list); got != want {
			t.Errorf("%q gave %q, want %q", list, got, want)
		}
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"student-1": "student-1", "学生 1": "学生 1", "20260001": "20260001", "007": `"'007"`, "3-1": `"'3-1"`,
		"=1+1": `"'=1+1"`, "+1": `"'+1"`, "-x": `"'-x"`, "@x": `"'@x"`, "＝1": `"'＝1"`, "x;=1": `"x;=1"`, `a "b", c`: `"a ""b"", c"`,
	} {
		got := CSV([][]string{Result{Problem: problem("link.none")}.Cells(name, "en")})
		if want := fmt.Sprintf("%s\n%s,,false,,,,,no link\n", Header, want); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzList(f *testing.F) {
	f.Add([]byte(withLinks.Replace("name,link\r\n\"=One, Student\",@A\n\n学生;<@B>\n@A\tx")))
	f.Add([]byte("\xff\xfea\x00,\x00#\x00j\x00=\x00"))
	f.Fuzz(func(t *testing.T, list []byte) {
		rows, p := ReadList(list)
		if (p == nil) == (len(rows) == 0) || len(rows) > MaxRows {
			t.Fatalf("got %d rows and the problem %q", len(rows), p.In("en"))
		}
		var table [][]string
		for _, row := range rows {
			table = append(table, (&Course{}).Grade(row.Fragment).Cells(row.Student, "en"))
		}
		text := CSV(table)
		again, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		isFormula := func(row []string) bool { return row[0] == "" || strings.ContainsAny(row[0][:1], "=+-@\t\r") }
		if err != nil || len(again) != len(rows)+1 || slices.ContainsFunc(again, isFormula) || !utf8.ValidString(text) {
			t.Errorf("got %v from %q", err, text)
		}
	})
}
