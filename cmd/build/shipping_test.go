package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// untar returns each file's mode, name and contents, in order.
func untar(tarball []byte) (files []string) {
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(tarball))))
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		files = append(files, fmt.Sprintf("%o %s %s", header.Mode, header.Name, must(io.ReadAll(r))))
	}
	return files
}

func TestArchivesDependOnTheirContentsAlone(t *testing.T) {
	moment := time.Unix(1_800_000_000, 0)
	a := archive{folder: "f", files: map[string][]byte{"run": []byte("1"), "b/c": []byte("2"), "a": nil}, program: "run", modified: moment.UTC()}
	zipped, tarball := must(a.zip()), must(a.tarball())
	a.modified = moment.In(time.FixedZone("JST", 9*3600))
	for range 20 {
		if !bytes.Equal(zipped, must(a.zip())) || !bytes.Equal(tarball, must(a.tarball())) {
			t.Fatal("the same files gave other bytes")
		}
	}
	var unzipped []string
	for _, file := range must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		unzipped = append(unzipped, fmt.Sprintf("%o %s %s", file.Mode(), file.Name, must(io.ReadAll(must(file.Open())))))
	}
	for _, files := range [][]string{unzipped, untar(tarball)} {
		if got, want := strings.Join(files, "|"), "644 f/a |644 f/b/c 2|755 f/run 1"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTarballHasTheSiteItsTypesAndItsVersion(t *testing.T) {
	t.Chdir("../..")
	got := strings.Join(untar(must(npmTarball(site{noticesName: []byte("notices")}, must(npmVersion("v1.2.3-rc.1")), time.Unix(0, 0)))), "\n")
	for _, want := range []string{"package/dist/licences.txt notices", "package/LICENSE MIT", "package/kafka-playground.d.ts ", `"version": "1.2.3-rc.1"`} {
		if !strings.Contains(got, want) {
			t.Errorf("the tarball lacks %q", want)
		}
	}
	for _, bad := range []string{"", "1.2", "01.2.3", `1.2.3"`, "main"} {
		if _, err := npmVersion(bad); err == nil {
			t.Errorf("the version %q was taken", bad)
		}
	}
}

func TestAModuleWithoutALicenceCannotBeShipped(t *testing.T) {
	module := component{"example.test/m v1.0.0", t.TempDir()}
	add := func(name string) {
		if err := os.WriteFile(filepath.Join(module.folder, name), []byte("in "+name), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	add("NOTICE")
	add("license.go")
	if _, err := module.licence(); err == nil || !strings.Contains(err.Error(), module.title) {
		t.Errorf("without a licence: %v", err)
	}
	add("LICENSE.txt")
	if got, want := string(must(module.licence())), "in LICENSE.txt\n\nin NOTICE\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestServingLikePages(t *testing.T) {
	handler := likePages(fstest.MapFS{"a.wasm": {Data: []byte("code")}, "index.html": {Data: []byte("page")}})
	for path, want := range map[string]string{
		"/a.wasm":    "200 * application/wasm code",
		"/":          "200 * text/html; charset=utf-8 page",
		"/gone.wasm": "404 * text/plain; charset=utf-8 404 page not found\n",
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		header := response.Header().Get
		got := fmt.Sprintf("%d %s %s %s", response.Code, header("Access-Control-Allow-Origin"), header("Content-Type"), response.Body)
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestABusyPortNamesTheRemedy(t *testing.T) {
	first := must(listen("127.0.0.1:0"))
	defer func() { _ = first.Close() }()
	if _, err := listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "make serve ADDR=") {
		t.Errorf("got %v", err)
	}
}
