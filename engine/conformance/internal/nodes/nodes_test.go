//go:build unix

package main

import (
	"encoding/binary"
	"errors"
	"net"
	"os"
	"slices"
	"testing"
	"testing/fstest"
	"time"
)

// batch is a header without records.
func batch(first uint64, count uint32) []byte {
	b := make([]byte, 61)
	binary.BigEndian.PutUint64(b, first)
	binary.BigEndian.PutUint32(b[lengthAt:], 61-lengthAt-4)
	binary.BigEndian.PutUint32(b[lastDeltaAt:], count-1)
	return b
}

func TestAPowerCutKeepsWhatWasFlushed(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"recovery-point-offset-checkpoint": {Data: []byte("0\n1\nt 0 5\n")},
		"t-0/0.log":                        {Data: batch(0, 3)},
		"t-0/3.log":                        {Data: slices.Concat(batch(3, 2), batch(5, 1))},
		"new-0/0.log":                      {Data: batch(0, 1)},
		"__cluster_metadata-0/0.log":       {Data: batch(0, 1)},
	}); err != nil {
		t.Fatal(err)
	}
	if err := dropUnflushed(folder); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{"t-0/0.log": 61, "t-0/3.log": 61, "new-0/0.log": 0, "__cluster_metadata-0/0.log": 61} {
		if data, err := os.ReadFile(folder + "/" + name); err != nil || len(data) != want {
			t.Errorf("%s has %d bytes (%v), want %d", name, len(data), err, want)
		}
	}
}

// exchange sends one request through the proxy to broker 1, which echoes its correlation id.
func exchange(f faults, key uint16, clientID string) string {
	client, front := net.Pipe()
	back, server := net.Pipe()
	w := &network{proxied: true, faults: f}
	defer w.reset(true)
	defer client.Close()
	defer server.Close()
	go (&link{network: w, client: front, server: back, to: 1}).relay()
	arrived := make(chan struct{}, 1)
	go func() {
		if request, err := readFrame(server); err == nil {
			arrived <- struct{}{}
			_, _ = server.Write(append([]byte{0, 0, 0, 4}, request[8:12]...))
		}
	}()
	size := byte(len(clientID))
	_ = client.SetDeadline(time.Now().Add(time.Second))
	_, _ = client.Write(append([]byte{0, 0, 0, 10 + size, 0, byte(key), 0, 0, 0, 0, 0, 7, 0, size}, clientID...))
	switch _, err := readFrame(client); {
	case err == nil:
		return "answered"
	case errors.Is(err, os.ErrDeadlineExceeded) && len(arrived) == 0:
		return "held"
	case len(arrived) == 1:
		return "carried out"
	default:
		return err.Error()
	}
}

func TestTheProxyDisturbsOnlyWhatAFaultNames(t *testing.T) {
	var slow, isolated faults
	slow.delay[2], isolated.isolated[1] = time.Hour, true
	for _, c := range []struct {
		faults   faults
		key      uint16
		clientID string
		want     string
	}{
		{slow, fetchKey, "broker-2-fetcher-0", "held"},
		{slow, fetchKey, "broker-3-fetcher-0", "answered"},
		{slow, fetchKey, "consumer-2", "answered"},
		{isolated, fetchKey, "broker-3-fetcher-0", "held"},
		{isolated, produceKey, "console-producer", "answered"},
		{faults{acksToDrop: 1}, produceKey, "console-producer", "carried out"},
		{faults{acksToDrop: 1}, fetchKey, "consumer-2", "answered"},
	} {
		if got := exchange(c.faults, c.key, c.clientID); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
