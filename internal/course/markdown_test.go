package course_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-playground/internal/course"
)

// In these pages ' stands for a backtick.
var pages = map[string]struct {
	page  string
	isMDX bool
	// want is each block's line and script.
	want string
}{
	"fence":               {page: "a\n'''text\n#!kafka\n\n  b\n'''\nc", want: "3:#!kafka\n\n  b\n"},
	"tildes":              {page: "~~~ bash title='a'\n#!kafka\n'''\n~~~~\n", want: "2:#!kafka\n```\n"},
	"longer fence":        {page: "''''\n#!kafka\n'''\n''''\n", want: "2:#!kafka\n```\n"},
	"indented fence mark": {page: "'''\n#!kafka\n    '''\n'''", want: "2:#!kafka\n    ```\n"},
	"shown in a fence":    {page: "''''markdown\n'''text\n#!kafka\n'''\n''''\n"},
	"shown indented":      {page: "Write:\n\n    '''text\n    #!kafka\n    '''\n"},
	"unclosed":            {page: "'''\n#!kafka\na", want: "2:#!kafka\na\n"},
	"blank first line":    {page: "'''\n\n #!kafka\n'''", want: "3:#!kafka\n"},
	"not first":           {page: "'''\na\n#!kafka\n'''"},
	"another word":        {page: "'''\n#!kafkaesque\n'''"},
	"prose":               {page: "#!kafka\n\na\n    #!kafka\n\n'''#!kafka''' b"},
	"CRLF":                {page: "'''\r\n#!kafka\r\na\r\n'''\r\n", want: "2:#!kafka\na\n"},
	"list":                {page: "1. a\n   - b\n\n     '''\n     #!kafka\n      c\n     '''", want: "5:#!kafka\n c\n"},
	"item's first line":   {page: "10. '''\n    #!kafka\n    a\n    '''", want: "2:#!kafka\na\n"},
	"lazy item":           {page: "- a\nb\n\n    '''\n    #!kafka\n    '''", want: "5:#!kafka\n"},
	"tabs":                {page: "-\ta\n\n\t'''\n\t#!kafka\n\t\tb\n\t'''", want: "4:#!kafka\n\tb\n"},
	"tab before a fence":  {page: "> 1.  a\n> \t'''\n> \t#!kafka\n> \tb\n> \t'''", want: "3:#!kafka\nb\n"},
	"tab before a list":   {page: "- a\n  \t1.  b\n\n  \t\t'''\n  \t\t#!kafka\n  \t\t'''", want: "5:#!kafka\n"},
	"definition":          {page: "a\n:   b\n\n    '''\n    #!kafka\n    '''", want: "5:#!kafka\n"},
	"footnote":            {page: "[^1]: a\n\n    '''\n    #!kafka\n    '''", want: "4:#!kafka\n"},
	"shortcode":           {page: "{{< tab >}}\n      '''\n      #!kafka\n  a\n      '''\n{{< /tab >}}", want: "3:#!kafka\na\n"},
	"MDX comment":         {page: "{/*\n'''\n#!kafka\n'''\n*/}", isMDX: true},
	"quote":               {page: "> > '''\n> > #!kafka\n> >\n>> > a\n\nb", want: "2:#!kafka\n\n> a\n"},
	"quote in a list":     {page: "- > '''\n  > #!kafka\n  > a\n  > '''", want: "2:#!kafka\na\n"},
	"admonition":          {page: "!!! note\n    '''\n    #!kafka\n    a\n    '''", want: "3:#!kafka\na\n"},
	"MkDocs tab":          {page: "??? tip\n\n    === \"A\"\n\n        '''\n        #!kafka\n        '''", want: "6:#!kafka\n"},
	"colons":              {page: "::: tip\n'''\n#!kafka\n'''\n:::", want: "3:#!kafka\n"},
	"JSX":                 {page: "<Tabs>\n    <Tab a=\"b\">\n        '''\n        #!kafka\n        a\n        '''\n    </Tab>\n</Tabs>", want: "4:#!kafka\na\n"},
	"MDX":                 {page: "a\n\n    '''\n    #!kafka\n    '''\n\n    #!kafka\n", isMDX: true, want: "4:#!kafka\n"},
	"MyST note":           {page: "''''{note}\n'''text\n#!kafka\n'''\n''''", want: "3:#!kafka\n"},
	"MyST code":           {page: "'''{code-block} bash\n:caption: A\n\n#!kafka\n'''", want: "4:#!kafka\n"},
	"indented code":       {page: "# A\n    #!kafka\n\n    a\nb", want: "2:#!kafka\n\na\n"},
	"code as an item":     {page: "-     #!kafka\n      a\n- b", want: "1:#!kafka\na\n"},
	"later indented line": {page: "    a\n\n    #!kafka\n"},
	"comment":             {page: "<!--\n'''\n#!kafka a\n'''\n-->\n<!-- b -->\n'''\n#!kafka\n'''", want: "8:#!kafka\n"},
	"pre":                 {page: "<pre><code class=\"a\">#!kafka\n\ncat &lt;a</code></pre>\nb", want: "1:#!kafka\n\ncat <a\n"},
	"ignored":             {page: "<div class=\"kafka-ignore\">\n\n'''\n#!kafka a\n'''\n\n</div>\n\n''' {.kafka-ignore}\n#!kafka b\n'''\n'''\n#!kafka\n'''", want: "13:#!kafka\n"},
}

func TestBlocks(t *testing.T) {
	for name, c := range pages {
		got := ""
		for _, b := range course.Blocks(strings.ReplaceAll(c.page, "'", "`"), c.isMDX) {
			got += fmt.Sprintf("%d:%s", b.Line, b.Script)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func FuzzPage(f *testing.F) {
	for _, c := range pages {
		f.Add([]byte(strings.ReplaceAll(c.page, "'", "`")), c.isMDX)
	}
	f.Add([]byte("\xff\xfea\x00\r\x00"), false)
	f.Fuzz(func(t *testing.T, data []byte, isMDX bool) {
		page, encoding, err := course.Decode(data)
		if err == nil && string(encoding.Encode(page)) != string(data) {
			t.Errorf("encoded as %q", encoding.Encode(page))
		}
		lines := strings.Split(page, "\n")
		for _, b := range course.Blocks(page, isMDX) {
			if !b.IsHTML && !strings.Contains(lines[b.Line-1], "#!kafka") || b.Line-1+strings.Count(b.Script, "\n") > len(lines) {
				t.Errorf("%q is not at line %d", b.Script, b.Line)
			}
		}
	})
}

// The Embed page writes an element and its <pre> on one line.
func TestAPreMayFollowTheTagsAroundIt(t *testing.T) {
	for _, around := range []string{"<kafka-playground>", `<div class="wide"> <kafka-playground theme="dark">`} {
		blocks := course.Blocks("Text\n\n"+around+"<pre>#!kafka\necho a &amp;\n</pre></kafka-playground>\n", false)
		if len(blocks) != 1 || blocks[0].Line != 3 || strings.TrimSpace(blocks[0].Script) != "#!kafka\necho a &" {
			t.Errorf("after %s: %+v", around, blocks)
		}
	}
}
