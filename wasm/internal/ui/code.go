package ui

import "kafka-playground/wasm/internal/ui/panel/code"

func (f *frame) codeProps() code.Props {
	return code.Props{Context: f.Context, Topic: f.topic, Groups: f.groups, State: &f.m.code}
}
