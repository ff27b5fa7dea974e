//go:build unix

package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"regexp"
	"sync"
	"sync/atomic"
	"time"
)

const (
	produceKey = 0
	fetchKey   = 1
	maxFrame   = 128 << 20
	pollPause  = 10 * time.Millisecond
)

// A broker's client ids, as a follower of partitions, as a reader of the metadata log, and towards the controller.
var brokerClient = regexp.MustCompile(`^(?:broker-([123])-fetcher-\d+|raft-client-([123])|([123]))$`)

// faults are indexed by a broker's id.
type faults struct {
	isolated   [brokerCount + 1]bool
	delay      [brokerCount + 1]time.Duration
	acksToDrop int
}

// network puts a proxy on each node's port, but only in a cluster that was renewed with one.
type network struct {
	mutex   sync.Mutex
	proxied bool
	faults  faults
}

func (w *network) reset(proxied bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.proxied, w.faults = proxied, faults{}
}

func (w *network) change(edit func(*faults)) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.proxied {
		return errors.New("this needs the proxy; `sim renew proxied` gives an empty cluster with one")
	}
	edit(&w.faults)
	return nil
}

func (w *network) now() (f faults, proxied bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.faults, w.proxied
}

// open takes a node's port, and makes cmd listen behind it. The port must close when the node ends.
func (w *network) open(n *node, cmd *exec.Cmd) (closePort func(), err error) {
	if _, proxied := w.now(); !proxied {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", n.port))
	if err != nil {
		return nil, err
	}
	protocol, behind := "PLAINTEXT", fmt.Sprintf("127.0.0.1:%d", n.port+behindProxy)
	if n.id == 0 {
		protocol = "CONTROLLER"
	}
	cmd.Args = append(cmd.Args, "--override", "listeners="+protocol+"://"+behind)
	go w.accept(listener, n.id, behind)
	return func() { _ = listener.Close() }, nil
}

func (w *network) accept(listener net.Listener, to int, behind string) {
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		go func() {
			defer client.Close()
			if server, err := net.Dial("tcp", behind); err == nil {
				defer server.Close()
				(&link{network: w, client: client, server: server, to: to}).relay()
			}
		}()
	}
}

// link is one connection through the proxy.
type link struct {
	network        *network
	client, server net.Conn
	to             int
	// from is the broker that connected, or 0 for a client.
	from atomic.Int32
	// doomed holds the correlation id of the request whose answer is to be lost.
	doomed atomic.Pointer[uint32]
}

func (l *link) relay() {
	ended := make(chan struct{}, 2)
	pump := func(from, to net.Conn, passes func(frame []byte) bool) {
		defer func() { ended <- struct{}{} }()
		for {
			frame, err := readFrame(from)
			if err != nil || !passes(frame[4:]) {
				return
			}
			if _, err := to.Write(frame); err != nil {
				return
			}
		}
	}
	go pump(l.client, l.server, l.passesRequest)
	go pump(l.server, l.client, l.passesAnswer)
	<-ended
}

func readFrame(r io.Reader) ([]byte, error) {
	frame := make([]byte, 4)
	if _, err := io.ReadFull(r, frame); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(frame)
	if size < 4 || size > maxFrame {
		return nil, errors.New("not Kafka's protocol")
	}
	frame = append(frame, make([]byte, size)...)
	_, err := io.ReadFull(r, frame[4:])
	return frame, err
}

// passesRequest reads the header: the API's key and version, the correlation id, and the client id after its length.
func (l *link) passesRequest(request []byte) bool {
	if len(request) < 10 {
		return false
	}
	key, correlation := binary.BigEndian.Uint16(request), binary.BigEndian.Uint32(request[4:])
	length := max(0, int(int16(binary.BigEndian.Uint16(request[8:]))))
	if g := brokerClient.FindStringSubmatch(string(request[10:min(len(request), 10+length)])); g != nil {
		l.from.Store(int32((g[1] + g[2] + g[3])[0] - '0'))
	}
	if key == produceKey {
		// The connection closes with the first lost answer, so nothing may be carried out after that request.
		if l.doomed.Load() != nil {
			l.holdWhile(func(faults) bool { return l.doomed.Load() != nil })
			return false
		}
		_ = l.network.change(func(f *faults) {
			if f.acksToDrop > 0 {
				f.acksToDrop--
				l.doomed.Store(&correlation)
			}
		})
	}
	if arrived := time.Now(); key == fetchKey && l.to != 0 {
		l.holdWhile(func(f faults) bool { return time.Since(arrived) < f.delay[l.from.Load()] })
	}
	return l.connected()
}

func (l *link) passesAnswer(answer []byte) bool {
	if doomed := l.doomed.Load(); doomed != nil && *doomed == binary.BigEndian.Uint32(answer) {
		_ = l.client.Close()
		_ = l.server.Close()
		l.doomed.Store(nil)
		return false
	}
	return l.connected()
}

// connected stays silent for as long as the link is cut. What was sent into a cut link never arrives.
func (l *link) connected() bool {
	from := l.from.Load()
	return !l.holdWhile(func(f faults) bool { return from != 0 && (f.isolated[from] || f.isolated[l.to]) })
}

func (l *link) holdWhile(holds func(faults) bool) (held bool) {
	for {
		if f, _ := l.network.now(); !holds(f) {
			return held
		}
		held = true
		time.Sleep(pollPause)
	}
}
