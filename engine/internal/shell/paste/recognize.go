package paste

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"
)

type patternSet struct {
	tool, kafkaCommand, command, definition    *regexp.Regexp
	prompt, weakPrompt, customPrompt           *regexp.Regexp
	output, placeholder, bracketed, opensShell *regexp.Regexp
}

// The pieces of the patterns.
const (
	space  = `[\s\p{Zs}]`
	dashes = `-–—―−‐‑－ー`
	tool   = `(?:(?:kafka|zookeeper)(?:[-‐‑][a-z]+)+(?:\.sh|\.bat)?|kcat|kafkacat)`
	// folder may be quoted, hold variables, or be a Windows one.
	folder = `"?(?:[^\s\p{Zs}|;&<>]*[/\\¥₩])?`
)

var patterns = sync.OnceValue(func() patternSet {
	return patternSet{
		tool: regexp.MustCompile(`^` + folder + tool + `"?$`),
		// This is a tool before an option, a tool's script before any argument, or a wrapper.
		kafkaCommand: regexp.MustCompile(`^(?:(?:ba)?sh +)?(?:` +
			folder + tool + `"?` + space + `+[` + dashes + `\\^\x60¥₩$]|` +
			folder + `(?:kafka|zookeeper)-[a-z-]+\.(?:sh|bat)` + space + `+[\w./]|` +
			`(?:sudo|docker|docker-compose|podman|kubectl|oc|winpty)` + space + `+[-a-z./])`),
		command: regexp.MustCompile(`^(?:` +
			// These are everyday commands.
			`(?:echo|printf|cat|cd|ls|export|alias|sleep|seq|timeout|nohup|kill|wait|mkdir|rm|tar|wget|curl|brew|` +
			`source|bash|sh|grep|head|tail|chmod|touch|unset|exit|env|sim|mv|cp|tee)(?:` + space + `|$)|` +
			`(?:jobs|pwd|clear|true|false)\s*(?:$|[;|&])|set [-+]|` +
			// These start a loop, a condition or a function.
			`for (?:\w+ in |\(\()|(?:while|until|if) .*(?:; *(?:do|then)|\]$|true$)|case .* in$|` +
			`function \w|\w+ *\(\)|` +
			// These are an assignment, an expansion, a path, and bash's punctuation.
			`[A-Za-z_]\w*=|"?\$[{(A-Za-z_]|\.{1,2}/|\. |! |\[\[? |\{$|\{ [a-z]|\( *[a-z]+ )`),
		definition: regexp.MustCompile(`(?m)^\s*(?:alias +([\w.-]+)=|function +([\w.-]+)|([\w.-]+) *\(\))`),
		prompt: regexp.MustCompile(`^(?:\([\w. -]+\) ?)?(?:` +
			`[$%＄％❯›»λ](?:` + space + `|$)|\$> |` +
			`➜(?:  \S+| ~\S*| \w+)(?: git:\(\S+\))?(?: ✗)? |` +
			`\[[\w.-]+@[^\]]+\] ?[$#%>]|` + // [user@host folder]$
			`(?:I have no name!|[\w.-]+)@[\w.-]+` + // user@host:folder$
			`(?: ?: ?| )(?:[~/][^\s$#]*|[\w.-]+)? ?[$#%>](?:` + space + `|$)|` +
			`[\w.-]+@[\w.-]+(?::[~/][^\s$#]*)?[$#]|` +
			`[\w.-]+:(?:[~/][^\s$#]*|\S+ [\w.-]+)[$#](?:` + space + `|$)|` + // host:/folder$, host:folder user$
			`(?:ba|z|a)?sh-[\d.]+[$#]|` +
			`PS(?: [A-Za-z]:[^>]*| [/~][^>]*)?>(?: +&)?|[A-Za-z]:[\\¥₩][^<>|"]*?\S?>)`),
		// These are prompts only if a command follows. Otherwise they are valid bash or plain words.
		weakPrompt: regexp.MustCompile(`^(?:>{1,3}|＞|➜|→|&|` +
			`\[[^\]]*\] ?[$#]|[~/][^\s$#]* ?[$#%>❯]|[\w.-]+ ?[$%❯]|[\w.-]+[#>])`),
		// Anything that ends like a prompt is one, if a Kafka command follows.
		customPrompt: regexp.MustCompile(`^[^#'"|;&<=\x60]*[$%>❯✗]` + space + `+`),
		output: regexp.MustCompile(`^(?:\^C|` +
			`Created topic \S+\.$|Processed a total of \d+ messages|Topic: ?\S+\s+(?:TopicId|Partition)|` +
			`% (?:Reached end|Auto-selecting|Waiting for|Group |ERROR|Delivery)|` + // kcat
			`If you don't see a command prompt|Defaulted container |` + // kubectl
			`Error while executing |__consumer_offsets$|[\w.-]+:\d+:\d+$|WARNING: Due to limitations|` +
			`GROUP\s+TOPIC\s|Consumer group '.*' has no|Completed updating config|` +
			`\[\d{4}-\d\d-\d\d [\d:,]+\] [A-Z]+ )`), // a line of Kafka's log
		placeholder: regexp.MustCompile(`<[^\s<>|;&()'"$](?:[^<>|;&'"$\n]*[^\s<>|;&'"$])?>`),
		// Short ASCII text in square brackets is no placeholder: [ab] is a pattern, and [::1] an address.
		bracketed:  regexp.MustCompile(`^(?:[<＜{].+[>＞}]|\[(?:[^\]]*[^!-~][^\]]*|[A-Za-z_-]{4,})\])$`),
		opensShell: regexp.MustCompile(`[ /](?:ba)?sh$|^sudo (?:su|-i|-s)`),
	}
})

func isOddSpace(c rune) bool { return c != ' ' && unicode.Is(unicode.Zs, c) }

func isInvisible(c rune) bool { return c == '\u200b' || c == '\u2060' || c == '\ufeff' }

// trimSpace trims the start of a line only, as its end may be data.
func trimSpace(line string) string {
	return strings.TrimLeftFunc(line, isSpace)
}

func isSpace(c rune) bool { return c == ' ' || c == '\t' || isOddSpace(c) || isInvisible(c) }

func startsWithSpace(text string) bool {
	c, _ := utf8.DecodeRuneInString(text)
	return isSpace(c)
}

func mentionsKafka(text string) bool {
	return strings.Contains(text, "kafka") || strings.Contains(text, "kcat") || strings.Contains(text, "sim ")
}

func isTool(word string) bool {
	return strings.Contains(word, "k") && patterns().tool.MatchString(word)
}

func isWrapper(word string) bool {
	switch word {
	case "sudo", "docker", "docker-compose", "podman", "kubectl", "oc", "winpty", "call", "timeout", "nohup":
		return true
	}
	return false
}

func isKafkaCommand(line string) bool { return patterns().kafkaCommand.MatchString(line) }

func isKafkaOutput(line string) bool { return patterns().output.MatchString(line) }

func isFence(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimSpace(line), "```")
	return ok && !strings.ContainsAny(rest, "` ")
}

// foreignComment returns the mark of another language's comment that starts a line, or "".
func foreignComment(line string) string {
	for _, marker := range []string{"// ", "REM ", "rem ", ":: ", "＃", "※"} {
		if strings.HasPrefix(line, marker) {
			return strings.TrimSpace(marker)
		}
	}
	return ""
}

// startsWithOption reports whether a line starts with --name or -x, in any kind of dash.
func startsWithOption(line string) bool {
	line = trimSpace(line)
	name := strings.TrimLeft(line, dashes)
	return name != line && name != "" && isLetter(name[0])
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// looksLikeFile reports whether text could be what a line redirects to.
func looksLikeFile(text string) bool {
	words := strings.Fields(text)
	return len(words) > 0 && !isTool(words[0]) && (len(words) == 1 || strings.ContainsAny(words[1][:1], "2&#<")) &&
		!strings.Contains(words[0], ":")
}

func definedNames(text string) map[string]bool {
	names := map[string]bool{}
	if strings.Contains(text, "()") || strings.Contains(text, "alias ") || strings.Contains(text, "function ") {
		for _, match := range patterns().definition.FindAllStringSubmatch(text, -1) {
			names[match[1]+match[2]+match[3]] = true
		}
	}
	return names
}

func variablesRead(text string) map[string]bool {
	names := map[string]bool{}
	endsName := func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	for _, after := range strings.Split(text, "$")[1:] {
		after = strings.TrimPrefix(after, "{")
		end := strings.IndexFunc(after+" ", endsName)
		names[after[:end]] = true
	}
	return names
}

// looksLikeCommand tells a command from a line of output or a record.
func (r *repairer) looksLikeCommand(line string) bool {
	first, _, _ := strings.Cut(line, " ")
	return isKafkaCommand(line) || patterns().command.MatchString(line) || r.defined[first] || pipesToKafka(line)
}

func pipesToKafka(line string) bool {
	return strings.Contains(line, "|") && (strings.Contains(line, "kafka-console-") || strings.Contains(line, "kcat "))
}

// isUnpromptedCommand is a stricter looksLikeCommand. It is for a text with prompts, where a line
// without one is usually output.
func (r *repairer) isUnpromptedCommand(line string) bool {
	if isKafkaCommand(line) || r.showsRecords {
		return isKafkaCommand(line) || pipesToKafka(line)
	}
	first, _, hasArguments := strings.Cut(line, " ")
	if name, _, assigns := strings.Cut(first, "="); assigns {
		return (name == strings.ToUpper(name) || r.read[name]) && syntax.ValidName(name)
	}
	return r.looksLikeCommand(line) && (r.defined[first] || hasArguments && isLetter(line[0]))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
}
