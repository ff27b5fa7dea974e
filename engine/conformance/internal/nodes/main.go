//go:build unix

// Nodes runs the reference's controller and brokers as its children, and makes them fail on request.
// Only kafka/cluster.sh and the commands that it installs call it.
//
//	nodes HOME serve      runs them until a signal comes
//	nodes HOME WORD...    asks the one that serves, as in "broker stop 2"
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	socket = "control"
	done   = "done"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: nodes HOME WORD...")
	}
	// A socket's path must be short, so it is relative.
	home := os.Args[1]
	err := os.Chdir(home + "/data")
	switch {
	case err != nil:
	case os.Args[2] == "serve":
		err = serve(newCluster(home))
	default:
		err = ask(os.Args[2:])
	}
	if err != nil {
		log.Fatal(err)
	}
}

func serve(c *cluster) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	defer c.close()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	for {
		conn, err := listener.Accept()
		if err != nil {
			if ctx.Err() != nil {
				return nil
			}
			return err
		}
		go answer(c, conn)
	}
}

func answer(c *cluster, conn net.Conn) {
	defer conn.Close()
	line, err := bufio.NewReader(conn).ReadString('\n')
	if err == nil {
		err = c.do(strings.Fields(line))
	}
	if err != nil {
		fmt.Fprint(conn, err)
		return
	}
	fmt.Fprint(conn, done)
}

func ask(words []string) error {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return fmt.Errorf("no cluster runs: %w", err)
	}
	defer conn.Close()
	fmt.Fprintln(conn, strings.Join(words, " "))
	reply, err := io.ReadAll(conn)
	if err == nil && string(reply) != done {
		err = fmt.Errorf("sim %s: %s", strings.Join(words, " "), reply)
	}
	return err
}

var errUsage = errors.New("no such command")

func (c *cluster) do(words []string) error {
	switch line := strings.Join(words, " "); {
	case line == "renew" || line == "renew proxied":
		return c.renew(len(words) == 2)
	case line == "net drop-ack":
		return c.network.change(func(f *faults) { f.acksToDrop = 1 })
	case len(words) == 4 && strings.HasPrefix(line, "net drop-ack --count "):
		count, err := strconv.Atoi(words[3])
		if err != nil {
			return err
		}
		return c.network.change(func(f *faults) { f.acksToDrop = count })
	case len(words) >= 3 && words[0] == "broker":
		id, _ := strconv.Atoi(words[2])
		if id < 1 || id > brokerCount {
			return errors.New("the brokers are 1, 2 and 3")
		}
		return c.doToBroker(c.nodes[id], words[1], words[3:])
	}
	return errUsage
}

func (c *cluster) doToBroker(n *node, verb string, rest []string) error {
	if verb == "slow" && len(rest) == 1 {
		delay, err := time.ParseDuration(rest[0])
		if err != nil {
			return err
		}
		return c.network.change(func(f *faults) { f.delay[n.id] = delay })
	}
	if len(rest) > 0 {
		return errUsage
	}
	switch verb {
	case "start":
		return c.start(n)
	case "stop":
		n.end(syscall.SIGTERM)
	case "kill":
		n.end(syscall.SIGKILL)
	case "powercut":
		n.end(syscall.SIGKILL)
		return dropUnflushed(n.folder())
	case "freeze":
		n.signal(syscall.SIGSTOP)
	case "thaw":
		n.signal(syscall.SIGCONT)
	case "isolate", "reconnect":
		return c.network.change(func(f *faults) { f.isolated[n.id] = verb == "isolate" })
	default:
		return errUsage
	}
	return nil
}
