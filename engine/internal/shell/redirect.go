package shell

import (
	"errors"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/paste"
)

// errReported stands for a failure that the user has already been told of.
var errReported = errors.New("reported")

// withRedirections runs body with the streams redirected, and reports whether the redirections worked.
// They are undone afterwards, unless lasting is set.
func (sh *shell) withRedirections(redirections []*syntax.Redirect, lasting bool, body func()) bool {
	if len(redirections) > 0 && !lasting {
		defer func(outer descriptors) { sh.fds = outer }(sh.fds)
	}
	for _, r := range redirections {
		err := sh.redirect(r)
		if sh.flow != proceeding {
			return false
		}
		if err != nil {
			sh.status = 1
			if !errors.Is(err, errReported) {
				sh.fail(1, "%v", err)
				sh.notePlaceholder(sh.source, int(r.OpPos.Offset()))
			}
			return false
		}
	}
	if len(redirections) > 0 && lasting {
		sh.task.hold(sh.fds)
	}
	body()
	return true
}

// notePlaceholder explains a failed redirection at offset if it is really a tutorial's <placeholder>.
func (sh *shell) notePlaceholder(source string, offset int) {
	offset = min(offset, len(source))
	if text, at := paste.Placeholder(source[offset:endOfLine(source, offset)]); at == 0 {
		sh.note(note.New("shell.placeholder", text))
	}
}

func (sh *shell) redirect(r *syntax.Redirect) error {
	fd := 1
	if strings.HasPrefix(r.Op.String(), "<") {
		fd = 0
	}
	if r.N != nil {
		const maxDescriptor = 255
		var err error
		fd, err = strconv.Atoi(r.N.Value)
		if err != nil || fd > maxDescriptor {
			sh.unsupported(r.N.Value + r.Op.String())
			return errReported
		}
	}
	switch r.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		sh.feed(fd, sh.document(r))
		return nil
	case syntax.WordHdoc:
		sh.feed(fd, sh.literal(r.Word)+"\n")
		return nil
	}
	names := sh.fields(r.Word)
	if len(names) != 1 {
		return errors.New(sh.text(r.Word) + ": ambiguous redirect")
	}
	s, both, err := sh.target(r.Op, names[0])
	if errors.Is(err, errReported) {
		return err
	} else if err != nil {
		return errors.New(names[0] + ": " + err.Error())
	}
	sh.fds = sh.fds.with(fd, s)
	if both {
		sh.fds = sh.fds.with(2, s)
	}
	return nil
}

// target opens the stream that a redirection names. For &> and the like, both says that stderr goes there too.
func (sh *shell) target(op syntax.RedirOperator, name string) (s stream, both bool, err error) {
	switch op {
	case syntax.RdrIn:
		s, err = sh.open(name)
	case syntax.RdrOut, syntax.RdrClob, syntax.AppOut, syntax.RdrAll, syntax.AppAll:
		s, err = sh.create(name, op == syntax.AppOut || op == syntax.AppAll)
		both = op == syntax.RdrAll || op == syntax.AppAll
	case syntax.DplIn, syntax.DplOut:
		if name == "-" {
			return closed{}, false, nil
		}
		n, notNumber := strconv.Atoi(name)
		if notNumber != nil && op == syntax.DplOut {
			return sh.target(syntax.RdrAll, name)
		}
		s = sh.fds.get(n)
		if notNumber != nil || s == (closed{}) {
			err = errBadDescriptor
		}
	default:
		sh.unsupported(op.String())
		err = errReported
	}
	return s, both, err
}

// feed makes text the input on a descriptor.
func (sh *shell) feed(fd int, text string) {
	sh.fds = sh.fds.with(fd, &fileReader{file: &files.File{Data: []byte(text)}, isInline: true})
}

// document returns the text of a here-document.
func (sh *shell) document(r *syntax.Redirect) string {
	if r.Hdoc == nil {
		return ""
	}
	body := r.Hdoc
	if r.Op == syntax.DashHdoc {
		body = withoutLeadingTabs(body)
	}
	if delimiter := r.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
		return body.Lit() // The delimiter is quoted, so nothing expands.
	}
	if !sh.withinBudget(body) {
		return ""
	}
	return sh.expanded(expand.Document(sh.expansion(), body))
}

func withoutLeadingTabs(word *syntax.Word) *syntax.Word {
	stripped := &syntax.Word{}
	for i, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			lines := strings.Split(lit.Value, "\n")
			for j := range lines {
				if i == 0 || j > 0 {
					lines[j] = strings.TrimLeft(lines[j], "\t")
				}
			}
			part = &syntax.Lit{Value: strings.Join(lines, "\n")}
		}
		stripped.Parts = append(stripped.Parts, part)
	}
	return stripped
}
