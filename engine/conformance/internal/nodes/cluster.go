//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	brokerCount = 3
	// behindProxy is added to a node's port when the proxy takes that port.
	behindProxy = 10000
	startLimit  = 2 * time.Minute
)

// cluster holds the controller at index 0, and each broker at its id.
type cluster struct {
	home    string
	nodes   [brokerCount + 1]*node
	network *network
}

func newCluster(home string) *cluster {
	c := &cluster{home: home, network: &network{}}
	c.nodes[0] = &node{name: "controller", port: 9190}
	for id := 1; id <= brokerCount; id++ {
		c.nodes[id] = &node{id: id, name: strconv.Itoa(id), port: 9091 + id}
	}
	return c
}

// renew replaces the cluster with one that has never run.
func (c *cluster) renew(proxied bool) error {
	for i := len(c.nodes) - 1; i >= 0; i-- {
		c.nodes[i].discard()
	}
	c.network.reset(proxied)
	if err := errors.Join(os.RemoveAll("kafka"), os.CopyFS("kafka", os.DirFS(c.home+"/formatted")),
		os.RemoveAll("controller"), os.Rename("kafka/controller", "controller"),
		os.Symlink("1", "kafka/data")); err != nil {
		return err
	}
	errs := make([]error, len(c.nodes))
	var all sync.WaitGroup
	for i, n := range c.nodes {
		_ = os.Remove(n.name + ".log") // The first time there is none.
		all.Go(func() { errs[i] = c.start(n) })
	}
	all.Wait()
	return errors.Join(errs...)
}

func (c *cluster) close() {
	for _, n := range c.nodes {
		n.mutex.Lock()
		n.closed = true
		n.mutex.Unlock()
		n.end(syscall.SIGKILL)
	}
}

// start returns when the node says that it has started. A broker says so once it is unfenced.
func (c *cluster) start(n *node) error {
	p, err := c.launch(n)
	if err != nil {
		return err
	}
	select {
	case <-p.started:
		return nil
	case <-p.ended:
		return fmt.Errorf("it ended; see %s/data/%s.log", c.home, n.name)
	case <-time.After(startLimit):
		return fmt.Errorf("it did not start; see %s/data/%s.log", c.home, n.name)
	}
}

// launch returns the node's process, which is new unless one runs.
func (c *cluster) launch(n *node) (*process, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.closed {
		return nil, errors.New("the cluster is ending")
	}
	if n.process != nil && n.process.runs() {
		return n.process, nil
	}
	p := &process{started: make(chan struct{}), ended: make(chan struct{})}
	cmd := exec.Command(c.home+"/java", "-Dlevel=INFO", "kafka.Kafka", n.name+".properties")
	// A class-data archive halves a node's start. The first controller and broker 1 write theirs as they end.
	archive := c.home + "/broker.jsa"
	if n.id == 0 {
		archive = c.home + "/controller.jsa"
	}
	_, missing := os.Stat(archive)
	p.archives = missing != nil && n.id <= 1
	cmd.Env = append(os.Environ(), "CLASS_ARCHIVE=-XX:SharedArchiveFile="+archive)
	if p.archives {
		cmd.Env = append(os.Environ(), "CLASS_ARCHIVE=-XX:ArchiveClassesAtExit="+archive)
	}
	closePort, err := c.network.open(n, cmd)
	if err != nil {
		return nil, err
	}
	if err := p.run(cmd, n.name+".log", closePort); err != nil {
		closePort()
		return nil, err
	}
	n.process = p
	return p, nil
}

type node struct {
	// id is 0 for the controller.
	id   int
	name string
	port int

	mutex   sync.Mutex
	process *process
	closed  bool
}

func (n *node) folder() string { return "kafka/" + n.name }

func (n *node) current() *process {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return n.process
}

func (n *node) signal(signal syscall.Signal) {
	if p := n.current(); p != nil {
		_ = p.child.Signal(signal) // It fails only if the child has ended.
	}
}

// end sends a signal and waits for the end. A frozen process must be thawed to act on it.
func (n *node) end(signal syscall.Signal) {
	if p := n.current(); p != nil {
		n.signal(signal)
		n.signal(syscall.SIGCONT)
		<-p.ended
	}
}

func (n *node) discard() {
	if p := n.current(); p != nil && p.archives {
		n.end(syscall.SIGTERM)
	}
	n.end(syscall.SIGKILL)
}

// process is one life of a node.
type process struct {
	child          *os.Process
	archives       bool
	started, ended chan struct{}
}

func (p *process) runs() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

func (p *process) run(cmd *exec.Cmd, logName string, atEnd func()) error {
	file, err := os.OpenFile(logName, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	cmd.Stdout = file
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return errors.Join(err, file.Close())
	}
	p.child = cmd.Process
	go func() {
		defer close(p.ended)
		defer file.Close()
		for lines := bufio.NewScanner(io.TeeReader(stderr, file)); lines.Scan(); {
			if strings.Contains(lines.Text(), "Kafka Server started") {
				close(p.started)
				break
			}
		}
		_, _ = io.Copy(file, stderr)
		_ = cmd.Wait() // Its error only names the signal.
		atEnd()
	}()
	return nil
}
