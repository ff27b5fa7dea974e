package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"syscall"
	"time"

	"kafka-playground/internal/compress"
)

func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		const remedy = "Stop it, or let the system pick a port: make serve ADDR=127.0.0.1:0"
		return nil, fmt.Errorf("another program is using %s. %s", addr, remedy)
	}
	return listener, err
}

func serve(listener net.Listener, folder string) error {
	fmt.Printf("Kafka Playground is at http://%s/\n", listener.Addr())
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: likePages(os.DirFS(folder))}
	return server.Serve(listener)
}

// likePages serves files as GitHub Pages does, in the two ways that matter to a widget:
// to any origin, and with the wasm gzipped.
func likePages(files fs.FS) http.Handler {
	var compressed sync.Map // The key is the file's name, which holds its hash.
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Cache-Control", "no-cache") // Unlike Pages, so that a reload shows the latest build.
		header.Set("Vary", "Accept-Encoding")
		name := strings.TrimPrefix(r.URL.Path, "/")
		info, err := fs.Stat(files, name)
		if err != nil || !strings.HasSuffix(name, ".wasm") || !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			http.FileServerFS(files).ServeHTTP(w, r)
			return
		}
		body, known := compressed.Load(name)
		if !known {
			wasm, err := fs.ReadFile(files, name)
			if err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
			body = compress.Gzip(wasm)
			compressed.Store(name, body)
		}
		header.Set("Content-Type", "application/wasm")
		header.Set("Content-Encoding", "gzip")
		http.ServeContent(w, r, name, info.ModTime(), bytes.NewReader(body.([]byte)))
	})
}
