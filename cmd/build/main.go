// Command build writes the static site, and serves it if asked. Run it in the
// repository's root.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	out := flag.String("out", "dist", "write the site to this `folder`")
	addr := flag.String("serve", "", "then serve it at this `address`, such as 127.0.0.1:8080")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	err := build(*out)
	if err == nil && *addr != "" {
		err = serve(*out, *addr)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func serve(folder, addr string) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	fmt.Printf("Kafka Playground is at http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(folder))
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // a loader kept from the last build would ask for a wasm that is gone
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
