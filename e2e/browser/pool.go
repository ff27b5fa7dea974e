package browser

import (
	"strings"
	"sync"
	"testing"
)

// Pool lends each test a browser of its own, so that tests can run side by side without sharing the focus, the
// clipboard, the cache or the folder of downloads. It starts only as many browsers as there are tests at once.
type Pool struct {
	program string

	mutex sync.Mutex
	idle  []*chromium
	// lent has the browsers in use, by the name of a top-level test.
	lent map[string]*chromium
}

// NewPool returns a pool of the Chromium at a path.
func NewPool(program string) *Pool { return &Pool{program: program, lent: map[string]*chromium{}} }

// NewTab opens a blank tab for the site at base. A test's tabs of one origin share their storage.
// The test fails at its end if the tab has any complaint that was not taken or forgiven.
func (p *Pool) NewTab(t testing.TB, base string) *Tab {
	return p.borrow(t).newTab(t, base)
}

// Parallel takes the place of t.Parallel. A test's first tab does the same, so only two kinds of test call it:
// those that open their tabs in subtests, and those that have slow work to do first.
func (p *Pool) Parallel(t *testing.T) { p.borrow(t) }

func (p *Pool) borrow(t testing.TB) *chromium {
	name, _, isSubtest := strings.Cut(t.Name(), "/")
	p.mutex.Lock()
	b := p.lent[name]
	p.mutex.Unlock()
	if b != nil {
		return b
	}
	// Subtests keep their order, since they may share what their parent has made.
	if test, isTest := t.(*testing.T); isTest && !isSubtest {
		test.Parallel()
	}
	b, err := p.lend(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.takeBack(name) })
	return b
}

func (p *Pool) lend(name string) (*chromium, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		b, err := start(p.program)
		if err != nil {
			return nil, err
		}
		p.idle = append(p.idle, b)
	}
	p.lent[name], p.idle = p.idle[0], p.idle[1:]
	return p.lent[name], nil
}

func (p *Pool) takeBack(name string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, p.lent[name])
	delete(p.lent, name)
}

// Close ends the browsers, once the tests have ended.
func (p *Pool) Close() {
	for _, b := range p.idle {
		b.close()
	}
}
