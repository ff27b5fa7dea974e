// Package link unwraps the history in a link, as site/js/link.js does. docs/sharing.md specifies the links.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"strconv"
	"strings"

	"kafka-playground/internal/journal"
)

const (
	// wrappingVersion is the number after #j=. Version 1 is raw deflate in unpadded base64url.
	wrappingVersion = 1
	// MaxBytes limits what a link holds, once it is inflated.
	MaxBytes = 2 << 20
)

// ErrLarge means that a link holds more than MaxBytes.
var ErrLarge = errors.New("too large")

// History reads what follows #j=. Its error is ErrLarge, journal.ErrNewer or journal.ErrDamaged.
func History(wrapped string) (journal.History, error) {
	digits, encoded, found := strings.Cut(wrapped, ".")
	version, _ := strconv.ParseUint(digits, 10, 64) // It is 0 if that is no number.
	if found && version > wrappingVersion {
		return journal.History{}, journal.ErrNewer
	}
	// As in a browser, padding may be there, and so may the spaces of a wrapped line.
	encoded = strings.TrimRight(strings.Join(strings.Fields(encoded), ""), "=")
	deflated, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || version != wrappingVersion {
		return journal.History{}, journal.ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(deflated)), MaxBytes+1))
	if len(text) > MaxBytes {
		return journal.History{}, ErrLarge
	}
	if err != nil {
		return journal.History{}, journal.ErrDamaged
	}
	return journal.Parse(string(text))
}

// Fragment wraps a history's stored text, from the # on. Tests make their links with it.
func Fragment(text string) string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriter(&deflated, flate.DefaultCompression) // The level is valid.
	_, _ = io.WriteString(w, text)                               // Writing to a buffer cannot fail.
	_ = w.Close()
	return "#j=" + strconv.Itoa(wrappingVersion) + "." + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}
