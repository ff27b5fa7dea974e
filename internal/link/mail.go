package link

import (
	"net/url"
	"regexp"
	"strings"
)

// Mail and chat put punctuation around a link, escape it again, or wrap it over lines that start with "> ".
// This file undoes that. A history has a checksum, so a guess at its end can do no harm.

// start matches the start of a link's fragment. Its groups are the kind and the equals sign.
var start = regexp.MustCompile(`(?:^|#|%23)(?:[\s>]|%20|%3E)*([js])(?:[\s>]|%20|%3E)*(=|%3[dD])`)

// Cut finds the link in an address or a fragment. It returns "j" or "s", or "" if there is none, and what follows
// the equals sign.
func Cut(address string) (kind, body string) {
	at := start.FindStringSubmatchIndex(address)
	if at == nil {
		return "", ""
	}
	kind, body = address[at[2]:at[3]], address[at[1]:]
	// An escaped equals sign may mean that all was escaped twice. Once decoded, such a script still has no spaces.
	if address[at[4]] == '%' {
		if once, err := url.PathUnescape(body); err == nil && !strings.ContainsAny(once, " \n") {
			body = once
		}
	}
	return kind, body
}

var (
	escape  = regexp.MustCompile(`%(?:25)*[[:xdigit:]]{2}`)
	history = regexp.MustCompile(`^\d*\.?[\w-]*`)
	// unwrap also takes the two characters in which plain base64 differs, as a browser does.
	unwrap = strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "", "\f", "", ">", "", "+", "-", "/", "_",
		"\u200b", "", "\u00a0", "", "\u00ad", "") // a zero-width space, a no-break space and a soft hyphen
)

// Tidy takes what follows #j=, and leaves the version and the base64url. A word that followed may stay at the end.
func Tidy(wrapped string) string {
	plain := escape.ReplaceAllStringFunc(wrapped, func(escaped string) string {
		character, _ := url.PathUnescape("%" + escaped[len(escaped)-2:]) // The pattern has checked it.
		return character
	})
	return history.FindString(unwrap.Replace(plain))
}
