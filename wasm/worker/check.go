//go:build js

package main

import "kafka-playground/engine/script"

// finding is what `kplay check` says of one line.
type finding struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
}

// checkRequest is a script, and the scripts among which its after= chooses.
type checkRequest struct {
	Script string
	Named  []string
}

func check(request checkRequest) ([]finding, error) {
	findings := []finding{}
	failures, warnings := script.Review(request.Script, request.Named)
	for _, f := range failures {
		findings = append(findings, finding{Line: f.Line, Message: f.Message})
	}
	for _, w := range warnings {
		findings = append(findings, finding{Line: w.Line, Message: w.Message, Warning: true})
	}
	return findings, nil
}
