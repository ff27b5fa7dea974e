// Command build writes the static site, and serves or packs it if asked. Run it
// in the repository's root.
package main

import (
	"flag"
	"fmt"
	"net"
	"os"
	"strings"

	"kafka-playground/internal/budget"
)

type options struct {
	out, addr, packages, kplay, version string
	shrink, libdeflate, budgets         bool
}

func main() {
	var o options
	flag.StringVar(&o.out, "out", "dist", "write the site to this `folder`")
	flag.BoolVar(&o.shrink, "shrink", true, "run the size passes; without them, stack traces keep their names and lines")
	flag.BoolVar(&o.libdeflate, "libdeflate", false, "gzip the wasm with libdeflate-gzip, which makes it smaller")
	flag.BoolVar(&o.budgets, "budgets", false, "then print the site's sizes, and fail if one is past its limit")
	flag.StringVar(&o.addr, "serve", "", "then serve it at this `address`, such as 127.0.0.1:8080")
	flag.StringVar(&o.packages, "package", "", "also write the site's zip and the npm tarball to this `folder`")
	flag.StringVar(&o.kplay, "kplay", "", "with -package, add kplay for these `systems`, as in 'linux/amd64 darwin/arm64'")
	flag.StringVar(&o.version, "version", "0.0.0", "the npm tarball's `version`")
	printSettings := flag.Bool("compiler-settings", false, "only print the variables that the wasm is compiled with")
	printFlags := flag.Bool("compiler-flags", false, "only print the wasm's flags for inlining, which need no quotes")
	printAllFlags := flag.Bool("all-compiler-flags", false, "only print the flags that the wasm is compiled with, quoted")
	testProgram := flag.String("rewrite-code", "", "only rewrite the code in this wasm `file`, as the site's is")
	flag.Parse()
	if flag.NArg() > 0 || (o.kplay != "" && o.packages == "") {
		flag.Usage()
		os.Exit(2)
	}
	var err error
	switch {
	case *printFlags:
		fmt.Println(strings.Join(inliningFlags(), " "))
	case *printAllFlags:
		fmt.Println("'" + strings.Join(compilerFlags(), "' '") + "'")
	case *printSettings:
		fmt.Println(strings.Join(compilerSettings, " "))
	case *testProgram != "":
		err = rewriteTestProgram(*testProgram)
	default:
		err = run(o)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	if _, err := os.Stat("site/pages/index.html"); err != nil {
		return fmt.Errorf("run this in the repository's root: %w", err)
	}
	version, err := npmVersion(o.version)
	if err != nil {
		return err
	}
	// Listen first, so that a busy port is reported before the slow build.
	var listener net.Listener
	if o.addr != "" {
		listener, err = listen(o.addr)
		if err != nil {
			return err
		}
	}
	s, err := build(o)
	if err == nil && o.budgets {
		err = budget.Check(os.Stdout, os.DirFS(o.out))
	}
	if err == nil && o.packages != "" {
		err = writePackages(o.packages, s, version, o.kplay)
	}
	if err == nil && listener != nil {
		err = serve(listener, o.out)
	}
	return err
}

func build(o options) (site, error) {
	built, err := buildWasm(o.shrink)
	if err != nil {
		return nil, err
	}
	s, err := assemble(built, newGzipper(o.libdeflate))
	if err != nil {
		return nil, err
	}
	if err := s.write(o.out); err != nil {
		return nil, err
	}
	fmt.Printf("Wrote %s; the wasm is %.2f MB gzipped\n", o.out, megabytes(len(s.wasm())))
	return s, nil
}

func megabytes(size int) float64 { return float64(size) / 1e6 }
