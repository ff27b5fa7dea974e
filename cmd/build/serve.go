package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"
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

// likePages serves files to any origin, as GitHub Pages does.
func likePages(files fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cache-Control", "no-cache") // Unlike Pages, so that a reload shows the latest build.
		http.FileServerFS(files).ServeHTTP(w, r)
	})
}
