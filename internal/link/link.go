// Package link unwraps the history or the script in a link, as site/js/link.js does.
// docs/formats.md specifies the links.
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
	digits, encoded, found := strings.Cut(Tidy(wrapped), ".")
	version, _ := strconv.ParseUint(digits, 10, 64) // It is 0 if that is no number.
	if found && version > wrappingVersion {
		return journal.History{}, journal.ErrNewer
	}
	if version != wrappingVersion {
		return journal.History{}, journal.ErrDamaged
	}
	text, _, err := inflate(encoded)
	if len(text) > MaxBytes {
		return journal.History{}, ErrLarge
	}
	if err != nil {
		return journal.History{}, journal.ErrDamaged
	}
	return journal.Parse(string(text))
}

// Length returns how much of a tidy text its history takes, or 0 if it holds no whole one.
func Length(tidy string) int {
	digits, encoded, _ := strings.Cut(tidy, ".")
	text, used, err := inflate(encoded)
	if err != nil || len(text) > MaxBytes {
		return 0
	}
	return len(digits) + len(".") + used
}

// inflate reads up to one byte past the limit, and says how many characters that took. Deflate knows its own end,
// so any text may follow.
func inflate(encoded string) (text []byte, used int, err error) {
	deflated, _ := base64.RawURLEncoding.DecodeString(encoded) // It gives what precedes a stray last character.
	rest := bytes.NewReader(deflated)
	text, err = io.ReadAll(io.LimitReader(flate.NewReader(rest), MaxBytes+1))
	return text, base64.RawURLEncoding.EncodedLen(len(deflated) - rest.Len()), err
}

// Fragment wraps a history's stored text, from the # on. Tests make their links with it.
func Fragment(text string) string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriter(&deflated, flate.DefaultCompression) // The level is valid.
	_, _ = io.WriteString(w, text)                               // Writing to a buffer cannot fail.
	_ = w.Close()
	return "#j=" + strconv.Itoa(wrappingVersion) + "." + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}
