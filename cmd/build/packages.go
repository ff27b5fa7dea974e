package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// writePackages writes the site's zip, the npm tarball, an archive of kplay for
// each of the systems, and their checksums.
func writePackages(folder string, s site, version, systems string) error {
	modified := commitTime()
	zipped, zipErr := archive{folder: "kafka-playground", files: s, modified: modified}.zip()
	tarball, tarballErr := npmTarball(s, version, modified)
	if err := errors.Join(zipErr, tarballErr, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	packages := map[string][]byte{"kafka-playground-site.zip": zipped, "kafka-playground.tgz": tarball}
	for system := range strings.FieldsSeq(systems) {
		name, data, err := kplayArchive(system, modified)
		if err != nil {
			return err
		}
		packages[name] = data
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		file := filepath.Join(folder, name)
		if err := os.WriteFile(file, packages[name], 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packages[name]), name)
		fmt.Printf("Wrote %s, %.1f MB\n", file, megabytes(len(packages[name])))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

// commitTime dates the packed files. With one date for all releases, a web
// server would answer "not modified" after an upgrade.
func commitTime() time.Time {
	output, _ := exec.Command("git", "log", "-1", "--no-show-signature", "--format=%ct").Output()
	seconds, err := strconv.ParseInt(string(bytes.TrimSpace(output)), 10, 64)
	if err != nil { // The sources are not a git clone.
		return time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	return time.Unix(seconds, 0)
}

var semanticVersion = regexp.MustCompile(`^v?((0|[1-9]\d*)(\.(0|[1-9]\d*)){2}(-[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?)$`)

// npmVersion checks a version such as 1.2.3. It also accepts the tag v1.2.3.
func npmVersion(tag string) (string, error) {
	match := semanticVersion.FindStringSubmatch(tag)
	if match == nil {
		return "", fmt.Errorf("the version %q is not like 1.2.3 or v1.2.3-rc.1", tag)
	}
	return match[1], nil
}

// npmFiles go into the root of the npm package.
var npmFiles = []string{
	"LICENSE", "cmd/build/npm/package.json", "cmd/build/npm/README.md", "site/js/kafka-playground.d.ts",
}

// npmTarball holds the whole site, because widgets link to its pages.
func npmTarball(s site, version string, modified time.Time) ([]byte, error) {
	files := map[string][]byte{}
	for _, source := range npmFiles {
		data, err := os.ReadFile(source)
		if err != nil {
			return nil, err
		}
		files[filepath.Base(source)] = data
	}
	files["package.json"] = bytes.Replace(files["package.json"], []byte("0.0.0"), []byte(version), 1)
	for name, data := range s {
		files["dist/"+name] = data
	}
	return archive{folder: "package", files: files, modified: modified}.tarball()
}

// kplayArchive compiles kplay for a system such as linux/amd64.
func kplayArchive(system string, modified time.Time) (name string, data []byte, err error) {
	goos, goarch, _ := strings.Cut(system, "/")
	if goos == "" || goarch == "" {
		return "", nil, fmt.Errorf("the system %q is not like linux/amd64", system)
	}
	a := archive{folder: "kplay-" + goos + "-" + goarch, program: "kplay", modified: modified}
	extension, pack := ".tar.gz", archive.tarball
	if goos == "windows" {
		a.program, extension, pack = "kplay.exe", ".zip", archive.zip
	}
	compiled, programErr := compile([]string{"./cmd/kplay"}, targeting(goos, goarch))
	licences, noticesErr := notices(goos, goarch, "./cmd/kplay")
	if err := errors.Join(programErr, noticesErr); err != nil {
		return "", nil, err
	}
	a.files = map[string][]byte{a.program: compiled[0], noticesName: licences}
	data, err = pack(a)
	return a.folder + extension, data, err
}
