// Freeze writes the frozen corpus with release 1's engine and front end. Run it from the
// root of the module. It is used once and then deleted, so that nothing can be regenerated.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine"
	"kafka-playground/internal/corpus"
	"kafka-playground/wasm/internal/work"
)

func main() {
	for name, generate := range map[string]func(*family){
		"conformance": conformance, "lessons": lessons, "simulations": simulations,
		"clicks": clicks, "refused": refused, "shell": shell,
	} {
		if len(os.Args) > 1 && os.Args[1] != name {
			continue
		}
		f := &family{name: name}
		generate(f)
		var file bytes.Buffer
		w := must(gzip.NewWriterLevel(&file, gzip.BestCompression))
		must(w.Write(f.text.Bytes()))
		must(0, w.Close())
		must(0, os.WriteFile(filepath.Join(corpus.Dir, name+".txt.gz"), file.Bytes(), 0o644))
		log.Printf("%s: %d journals, %d bytes, %v", name, f.count, file.Len(), f.took)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

type family struct {
	name  string
	text  bytes.Buffer
	count int
	took  time.Duration
}

func (f *family) add(name, stored string) {
	c := corpus.Case{Name: f.name + "/" + name, Text: stored}
	fmt.Fprintf(&f.text, "== %s\n%s--\n", c.Name, stored)
	start := time.Now()
	for _, aspect := range corpus.Project(must(c.Journal())) {
		fmt.Fprintf(&f.text, "%s %s\n", aspect.Name, aspect.Value)
	}
	took := time.Since(start)
	if took > 150*time.Millisecond {
		log.Print(c.Name, " takes ", took)
	}
	f.count, f.took = f.count+1, f.took+took
}

// addPlayground closes the playground.
func (f *family) addPlayground(name string, p *engine.Playground) {
	j := p.Journal()
	p.Close()
	w := work.Work{Seed: j.Seed, Now: work.Moment{Inputs: len(j.Entries), At: j.Now}, End: j.Now}
	for _, entry := range j.Entries {
		w.Entries = append(w.Entries, work.Entry{Entry: entry, Mark: work.Action})
	}
	f.add(name, w.Text())
}

func read(path string) string { return string(must(os.ReadFile(path))) }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func wait(p *engine.Playground, d time.Duration) {
	for until := p.Now() + d; p.Now() < until; {
		p.Advance(until, math.MaxInt64)
	}
}

// statements splits a script into its top-level commands.
func statements(script string) (commands []string) {
	starts := map[uint]bool{}
	for _, s := range must(syntax.NewParser().Parse(strings.NewReader(script), "")).Stmts {
		starts[s.Pos().Line()] = starts[s.Pos().Line()] || s.Pos().Col() == 1
	}
	for i, line := range strings.SplitAfter(script, "\n") {
		if starts[uint(i+1)] {
			commands = append(commands, line)
		} else if len(commands) > 0 {
			commands[len(commands)-1] += line
		}
	}
	return commands
}

func conformance(f *family) {
	for _, path := range must(filepath.Glob("engine/conformance/cases/*.sh")) {
		// With the default timers, groups-offset-expiry would poll every 4 s for a week.
		script := strings.Replace(read(path), "grep -q gone; do sleep 3;", "grep -q gone; do sleep 6h;", 1)
		for seed := uint64(1); seed <= 2; seed++ {
			p := engine.New(seed)
			for _, command := range statements(script) {
				// The second seed also keeps each command's status, in a record at the end.
				if seed == 2 {
					command += "\nstatuses+=\" $?\""
				}
				p.Run("main", command)
			}
			if seed == 2 {
				p.Run("main", `echo "$statuses $EPOCHREALTIME" | `+toProbe)
			}
			// A journal cannot shorten the brokers' timers as these cases do, so it waits for them.
			if strings.Contains(script, "#% timer") {
				wait(p, 11*time.Minute)
			}
			f.addPlayground(fmt.Sprint(strings.TrimSuffix(filepath.Base(path), ".sh"), "/", seed), p)
		}
	}
}

const toProbe = "kcat -P -b localhost:9092 -t probe"

// shell keeps what the shell prints, and when, in records.
func shell(f *family) {
	var pastes []struct{ ID, Script, Check string }
	must(0, json.Unmarshal([]byte(read("engine/testdata/pastes.json")), &pastes))
	for i, paste := range pastes {
		p := engine.New(uint64(i))
		p.Run("shell", "kafka-topics.sh --create --topic orders --partitions 3"+server)
		for _, text := range []string{paste.Script, paste.Check} {
			p.Input(engine.Input{Terminal: "shell", Text: text})
			wait(p, 20*time.Second)
			p.Input(engine.Input{Terminal: "shell", Kind: engine.Interrupt})
			wait(p, time.Second)
		}
		f.addPlayground("paste-"+paste.ID, p)
	}
	for _, name := range []string{"language", "utilities"} {
		for i, section := range strings.Split("\n"+read("engine/internal/shell/testdata/"+name+".sh"), "\n## ")[1:] {
			_, script, _ := strings.Cut(section, "\n")
			p := engine.New(1)
			p.Run("shell", "exec > /tmp/corpus.out")
			p.Run("shell", script)
			p.Run("other", toProbe+" -l /tmp/corpus.out")
			f.addPlayground(fmt.Sprint(name, "-", i+1), p)
		}
	}
	for i, text := range []string{
		`for i in {1..40}; do echo $RANDOM $(date +%s%N) $BASHPID; done | sort -n | head -9`,
		`seq 50 & seq 50 | cat -n & wait; echo $!`,
		`timeout 0.0003 yes | wc -l`,
		`(sleep 2; echo a $BASHPID) & (sleep 1; echo b $BASHPID) & wait; x=$(echo $(echo $BASHPID)); echo $x $$`,
		`sleep 100 & sleep 200 & kill %1; kill -STOP $!; pgrep sleep; pkill -CONT sleep; pkill sleep; wait; echo $?`,
		`trap 'echo trapped $EPOCHREALTIME' TERM; (sleep 1; kill $$) & sleep 3; echo $?`,
		`f() { (($1 < 30)) && f $(($1 + 1)) || echo $EPOCHREALTIME; }; f 1; echo 'echo $$' > s.sh; bash s.sh; . ./s.sh`,
		`seq 9 | xargs -n 2 echo; sudo env A=1 sh -c 'echo $A $$'; nohup sleep 1 & docker exec -d kafka sleep 5; echo $!`,
		`x=x; for i in {1..22}; do x=$x$x; done; y=${x//x/yz}; echo ${#y} $EPOCHREALTIME`,
		`a=({1..90000}); echo ${#a[@]} $EPOCHREALTIME; b="${a[*]}"; echo ${#b} $EPOCHREALTIME`,
		`printf '%s\n' {1..300}{1..300} > f; echo $EPOCHREALTIME; wc -l < f`,
		`seq 3000 | sed 's/1/one/g' | grep -c one; seq 3000 | sort -r | uniq | tr 1 x | cut -c1-2 | tail -3`,
		`while read -r line; do echo "$line $EPOCHREALTIME"; done < <(seq 5); cat <<< "$RANDOM" | base64 | tee copy`,
	} {
		p := engine.New(uint64(i))
		p.Run("shell", "{ "+text+"\n} > /tmp/corpus.out")
		p.Run("shell", `echo "status $? at $EPOCHREALTIME" >> /tmp/corpus.out; `+toProbe+" -l /tmp/corpus.out")
		f.addPlayground(fmt.Sprint("time-", i), p)
	}
	p := engine.New(1)
	p.Run("shell", "sleep infinity")
	p.Start("shell", "while :; do ((n++)); done", nil)
	wait(p, 3*time.Millisecond)
	p.Input(engine.Input{Terminal: "shell", Kind: engine.OverLimit})
	p.Run("shell", `echo "$? $n $EPOCHREALTIME" | `+toProbe)
	f.addPlayground("stuck-and-over-limit", p)
}
