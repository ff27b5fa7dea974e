package paste

import (
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
)

const (
	list     = "kafka-topics.sh --list"
	producer = "kafka-console-producer.sh --topic t"
)

var repairs = []struct{ name, pasted, want, notes string }{
	{"BOM and CRLF", "\ufeffecho 'a\r\nb'\r\n", "echo 'a\nb'\n", ""},
	{"CR", "echo a\recho b\r", "echo a\necho b\n", ""},
	{"fence", "```bash\n" + list + "\n```", "\n" + list + "\n", "fence"},
	{"foreign comments", "// 목록\nREM list\n" + list, "# 목록\n# list\n" + list, "comment"},
	{"output", "$ " + list + "\norders\ntest\nit's \"odd\n$ echo a", list + "\n\n\n\necho a", "prompt output"},
	{"output that looks like commands", "$ cat run.sh\n" + list + "\n$ ls", "cat run.sh\n\nls", "prompt output"},
	{"one prompt for several commands", "$ cd x\n" + list, "cd x\n" + list, "prompt"},
	{"output without prompts", list + "\nCreated topic a.\norders\n" + list, list + "\n\n\n" + list, "output"},
	{"interrupt", "$ kafka-console-consumer.sh --topic t\na\n^CProcessed a total of 1 messages\n$", "kafka-console-consumer.sh --topic t\n\n\n", "prompt output"},
	{"root prompt", "# make it\n# " + list + "\norders", "# make it\n" + list + "\n", "prompt output"},
	{"root prompt continued", "# kafka-topics.sh \\\n  --list", "kafka-topics.sh \\\n  --list", "prompt"},
	{"root prompt in a container", "$ docker exec -it kafka sh\n# " + list, "docker exec -it kafka sh\n" + list, "prompt"},
	{"second prompt", "$ kafka-topics.sh \\\n> --list \\\n> --topic a", "kafka-topics.sh \\\n--list \\\n--topic a", "prompt"},
	{"second prompt in a loop", "$ for i in 1 2; do\n> echo $i\n> done\n1\n2", "for i in 1 2; do\necho $i\ndone\n\n", "prompt output"},
	{"loop after a prompt", "$ for i in 1 2\ndo\n  foo $i\ndone\n1", "for i in 1 2\ndo\n  foo $i\ndone\n", "prompt output"},
	{"second prompt in a document", "$ cat <<E\n> a\n> E\na", "cat <<E\na\nE\n", "prompt output"},
	{"PowerShell's second prompt", "PS C:\\> kafka-topics `\n>> --list", "kafka-topics \\\n--list", "prompt continuation"},
	{"redirection after a prompt", "$ " + list + " \\\n> out.txt", list + " \\\n> out.txt", "prompt"},
	{"input", producer + "\n>a:1\n>it's  “b”\n>^C\n" + list, producer + " <<'EOF'\na:1\nit's  “b”\nEOF\n" + list, "output input"},
	{"input with spaces", "$ " + producer + " # send\n> a\n> EOF\n>\n$ ls", producer + " <<'EOF_EOF' # send\na\nEOF\nEOF_EOF\nls", "prompt output input"},
	{"input without prompts", "> " + producer + "\nThis is one\ntest 2\n> " + list, producer + " <<'EOF'\nThis is one\ntest 2\nEOF\n" + list, "prompt input"},
	{"input in a container", "docker exec -it kafka-broker " + producer + "\n>a", "docker exec -it kafka-broker " + producer + " <<'EOF'\na\nEOF", "input"},
	{"input among log lines", producer + "\nIf you don't see a command prompt, try pressing enter.\n>a\n[2024-01-01 00:00:00,000] WARN it's\n>b", producer + " <<'EOF'\na\nb\nEOF", "output input"},
	{"a producer's prompts", "echo a | " + producer + "\n>>\nfoo", "echo a | " + producer + "\n\nfoo", "output"},
	{"output that is nearly bash", "$ kcat -C -t t\n{\na=b\n$5\nexit\n% Reached end of topic t", "kcat -C -t t\n\n\n\n\n", "prompt output"},
	{"input to kcat", "kcat -P -t t\n{\"a\": 1}", "kcat -P -t t <<'EOF'\n{\"a\": 1}\nEOF", "input"},
	{"padded delimiter", "cat <<E \na \n  E \nls", "cat <<E \na \nE\nls", "delimiter"},
	{"caret", "kafka-topics.bat ^\n  --list", "kafka-topics.bat \\\n  --list", "continuation"},
	{"caret typed", "kafka-topics.bat ^", "kafka-topics.bat \\", "continuation"},
	{"backtick", "docker exec kafka `\n  kafka-topics `\n  --list", "docker exec kafka \\\n  kafka-topics \\\n  --list", "continuation"},
	{"yen", "kafka-topics.sh ¥\n--list ₩\n--topic a", "kafka-topics.sh \\\n--list \\\n--topic a", "continuation"},
	{"doubled backslash", "kafka-topics.sh \\\\\n--list", "kafka-topics.sh \\\n--list", "continuation"},
	{"after the backslash", "kafka-topics.sh \\ # 도구\n--list \\\u3000\n--topic a", "kafka-topics.sh \\\n--list \\\n--topic a", "after-backslash"},
	{"comment against the backslash", "kafka-topics.sh \\# 도구\n--list", "kafka-topics.sh \\\n--list", "after-backslash"},
	{"after a pipe's backslash", "echo a | \\ \n" + producer, "echo a | \\\n" + producer, "after-backslash"},
	{"lines within a command", "kafka-topics.sh \\\n\n# all\n--list", "kafka-topics.sh \\\n--list", "after-backslash"},
	{"flattened", "docker exec k \\ kafka-topics \\   --list\\ --topic a", "docker exec k kafka-topics --list --topic a", "stray-backslash"},
	{"flattened pipe", "echo a | \\ " + producer, "echo a | " + producer, "stray-backslash"},
	{"backslash too many", "kafka-topics.sh --topic a \\\n" + list, "kafka-topics.sh --topic a \n" + list, "stray-backslash"},
	{"backslash lost", "kafka-topics.sh --create # new\n  --topic a", "kafka-topics.sh --create \\\n  --topic a", "joined"},
	{"dashes", "kafka-topics —list -–topic a –bootstrap‑server=b", "kafka-topics --list --topic a --bootstrap-server=b", "dash"},
	{"spaced dashes", "kafka-topics.sh\u200a—\u200acreate — topic a – partitions=2", "kafka-topics.sh --create --topic a --partitions=2", "space dash"},
	{"dash after a pod named like a tool", "kubectl exec kafka-client — kafka-topics — list", "kubectl exec kafka-client -- kafka-topics --list", "dash"},
	{"full-width pipe", "echo a ｜ " + producer + "\nfoo", "echo a | " + producer + "\nfoo", "dash"},
	{"prompt after an interrupt", "$ " + producer + "\n>a\n>^C[me@box ~]$ ls\n^C$ pwd", producer + " <<'EOF'\na\nEOF\nls\npwd", "prompt input"},
	{"prompt after the end of input", producer + "\n>$ 5\n>me@box:~$ " + list, producer + " <<'EOF'\n$ 5\nEOF\n" + list, "prompt input"},
	{"double-spaced input", producer + "\n\n>a\n\n>b\n\n" + list, producer + " <<'EOF'\na\nb\nEOF\n\n" + list, "input"},
	{"records that look like commands", "$ " + producer + "\nsleep well\n$ kafka-console-consumer --topic t\nsleep well\n" + list + "\nsleep 1", producer + " <<'EOF'\nsleep well\nEOF\nkafka-console-consumer --topic t\n\n" + list + "\nsleep 1", "prompt output input"},
	{"a variable without a prompt", "$ cd x\nt=a\nu=b\necho ${t}", "cd x\nt=a\n\necho ${t}", "prompt output"},
	{"a tool run by sh", "# sh bin/" + producer + " –sync\n>a", "sh bin/" + producer + " --sync <<'EOF'\na\nEOF", "prompt dash input"},
	{"short dashes", "kubectl exec –it p – kcat –b x –K: | wc –l", "kubectl exec -it p -- kcat -b x -K: | wc -l", "dash"},
	{"curly quotes", "echo “a b” | " + producer + " --property ”k=:” --x=‘y z’", `echo "a b" | ` + producer + ` --property "k=:" --x='y z'`, "quotes"},
	{"curly quotes around curly quotes", "echo ‘{“a”: “it’s”}’ | " + producer, "echo '{“a”: “it’s”}' | " + producer, "quotes"},
	{"curly delimiter", producer + " <<‘E’\n$ a\nE\n$ ls", producer + " <<'E'\n$ a\nE\nls", "quotes prompt"},
	{"spaces", "\u3000kafka-topics\u00a0--topic\u3000a\u200b\u3000# 作成", " kafka-topics --topic a # 作成", "space"},
	{"spaces around a value", "echo\u3000朝\u3000昼\u3000|\u00a0" + producer, "echo 朝\u3000昼 | " + producer, "space"},
	{"no-break spaces between numbers", "seq\u00a01\u00a03", "seq 1 3", "space"},
	{"Windows paths", `cd C:\kafka` + "\n" + `.\bin\windows\kafka-server-start.bat .\config\server.properties`, "cd C:/kafka\n./bin/windows/kafka-server-start.bat ./config/server.properties", "windows-path"},
	{"Windows path in yen", `C:¥kafka>bin¥windows¥kafka-topics.bat --list`, "bin/windows/kafka-topics.bat --list", "prompt windows-path"},
}

func TestRepairs(t *testing.T) {
	for _, c := range repairs {
		got, notes := Repair(c.pasted)
		var ids []string
		for _, n := range notes {
			ids = append(ids, strings.TrimPrefix(n.ID, "paste."))
		}
		if got != c.want || !slices.Equal(ids, strings.Fields(c.notes)) {
			t.Errorf("%s:\n got %q %v\nwant %q [%s]", c.name, got, ids, c.want, c.notes)
		}
	}
}

func TestPrompts(t *testing.T) {
	for _, prompt := range []string{
		"$ ", "  $ ", "$", "$\u00a0", "% ", "> ", ">", ">> ", "# ", "#", "$> ", "＄ ", "❯ ", "➜  kafka git:(main) ✗ ", "➜ ", "(base) $ ",
		"me@box:~/kafka$ ", "me@box:~$", "root@1f2e:/# ", "[root@kafka01 bin]# ", "[ec2-user@ip-10-0-0-1 ~]$ ", "[appuser@broker ~]$",
		"me@MacBook-Pro kafka_2.13 % ", "me@MacBook ~ % ", "MacBook:kafka me$ ", "(venv) me@box:~$ ", "bash-5.1$ ", "sh-4.4# ",
		"/ # ", "/opt/kafka $ ", "~/kafka$ ", "~ % ", "broker:/opt/kafka/bin$ ", "I have no name!@kafka-client:/$ ", "kafka> ", "kafka01$ ",
		"[kafka]$ ", "PS> ", `PS C:\Users\Kim Min\kafka> `, `PS C:\kafka> & `, `C:\kafka>`, `D:\>`,
		"[10:22:01] me@box ~ $ ", "me@box ~/my kafka (main) $ ", "홍길동@맥북 kafka % ", "└─$ ", "me@box:~> ", "✗ ", "$ $ ", "$ > ", "!",
	} {
		if got, notes := Repair(prompt + list); got != list || len(notes) != 1 {
			t.Errorf("after the prompt %q: %q, %v", prompt, got, notes)
		}
	}
}

var untouched = []string{
	"> out.txt",
	"> cat",
	"! " + list,
	"date # " + list + "\n" + list,
	"echo 朝｜昼 — list | " + producer,
	"cat <<E\nE \nE",
	"> kafka-topics.log",
	"> out.txt echo a",
	"> \"$file\" echo a",
	"cat> sh -n",
	"echo $ ls -l",
	"echo > kafka-topics.sh --list",
	"timeout $T/kafka-topics.sh --list",
	"/opt/$V/kafka-topics.sh --list",
	"$KAFKA_HOME/bin/" + list,
	"# kafka-topics.sh --delete --topic orders\n" + list,
	"x=1\n# " + list,
	"#!kafka\n# " + list,
	"# kafka-topics is the tool for topics",
	list + " \\\n  > out.txt",
	list + "\n--list : 토픽 목록",
	"echo a\n--flag",
	"grep ^\necho b",
	"echo a \\ \necho b",
	"echo a \\ --b",
	"echo a\\ b –c “d”",
	"echo she said “yes” | " + producer,
	"echo 朝\u3000昼\u00a0夜 | " + producer,
	"name=朝\u3000昼",
	producer + " <<< 朝\u3000昼",
	"sim hash 朝\u3000昼",
	"echo ーa –b | " + producer,
	"kcat -C -K ^\necho b",
	producer + " --property key.separator=\\  --property a=b < f",
	producer + " --property key.separator=^\n" + list,
	"x=`\nls\n`",
	"echo `kafka-topics --list `\necho b",
	"kafka-console-consumer --include 'a.\\*' --include orders\\.v1",
	"\\kafka-topics --list",
	"echo '\n$ a –b\u3000“c” \\ \n> d ^\n' | " + producer,
	"echo \"$(echo ')\"'; case a in a) echo \"\n$ b\";; esac)\n$ c\"",
	"echo $'\\'\n$ a' $((1 << 2)) ${x:-'}\n$ b'}",
	producer + " <<-E; cat <<'F G'\n$ a –b \\ \n\tE\n```\n> b\nF G",
	"cat <<E | # it's\n$ a\nE\n" + producer + "\nfoo",
	"send() {\n  " + producer + "\n  foo\n}",
	"show() { :; }\n" + producer + "\nshow",
	producer + " &\nfoo",
	producer + "\n" + list,
	"while true; do\n  " + list + "\n  > out\ndone",
}

func TestValidBashIsUntouched(t *testing.T) {
	for _, text := range untouched {
		if _, err := parse.Script(text); err != nil {
			t.Errorf("%q is not valid bash: %v", text, err)
		}
		if got, notes := Repair(text); got != text || notes != nil {
			t.Errorf("%q\nbecame %q, %v", text, got, notes)
		}
	}
}

func TestPlaceholder(t *testing.T) {
	for line, want := range map[string]string{
		"--topic <topic-name> --list": "<topic-name>", "-b <host>:<port>": "<host>", "--group <그룹 이름>": "<그룹 이름>",
		"cat <in >out": "", "cat <in 2>err": "", "cat <(ls) | sort>out": "",
	} {
		if got, _ := Placeholder(line); got != want {
			t.Errorf("in %q: %q, want %q", line, got, want)
		}
	}
}

// FuzzRepair checks that any text is safe to repair, that a change never goes
// without a note, and that the same text passes unchanged as quoted data.
func FuzzRepair(f *testing.F) {
	for _, c := range repairs {
		f.Add(c.pasted)
	}
	for _, text := range untouched {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, notes := Repair(text)
		if strings.ContainsAny(text, "\r\ufeff") {
			return
		}
		if got != text && len(notes) == 0 {
			t.Errorf("%q silently became %q", text, got)
		}
		forms := []string{producer + " <<'END OF DATA'\n" + text + "\nEND OF DATA"}
		if quoted, err := syntax.Quote(text, syntax.LangBash); err == nil && strings.ContainsAny(quoted[:1], `'"$`) {
			forms = append(forms, "echo "+quoted+" | "+producer)
		}
		if !strings.Contains(text, "'") {
			forms = append(forms, "echo '"+text+"' | "+producer)
		}
		for _, form := range forms {
			if got, _ := Repair(form); got != form && !strings.Contains(text, "END OF DATA") {
				t.Errorf("data changed: %q became %q", form, got)
			}
		}
	})
}
