//go:build js

package main

import (
	"fmt"
	"strconv"
	"syscall/js"

	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/dom"
	"kafka-playground/wasm/internal/ui"
)

// mount starts a playground for a Host, and returns its Widget. site/js/engine/bridge.d.ts describes both.
func mount(host js.Value) any {
	w := &widget{host: host}
	w.guard(w.start)
	return map[string]any{
		"dispatch": w.funcs.New(func(arg js.Value) any {
			w.step(readMessage(arg))
			return nil
		}),
		"setResting": w.funcs.New(func(arg js.Value) any {
			w.setResting(arg.Bool())
			return nil
		}),
		"text":      w.funcs.New(func(arg js.Value) any { return w.text(arg.Bool()) }),
		"savedView": w.funcs.New(func(js.Value) any { return w.model.SavedView() }),
		"close": w.funcs.New(func(js.Value) any {
			w.close()
			return nil
		}),
	}
}

func readMessage(v js.Value) ui.Message {
	fields, object := map[string]string{}, v.Get("fields")
	for _, name := range dom.Strings(js.Global().Get("Object").Call("keys", object)) {
		fields[name] = object.Get(name).String()
	}
	return ui.Message{Action: ui.Action(v.Get("action").String()), Arg: v.Get("arg").String(), Fields: fields}
}

// newModel makes the model that a Host's settings describe. If they include a history, the model opens it.
func newModel(host js.Value) (*ui.Guard, error) {
	config := ui.Config{
		Script:    host.Get("script").String(),
		Seed:      host.Get("seed").String(),
		View:      host.Get("view").String(),
		Named:     dom.Strings(host.Get("named")),
		Languages: []string{host.Get("language").String()},
		Paused:    host.Get("paused").Bool(),
		Page:      host.Get("page").Bool(),
	}
	history := host.Get("history").String()
	if history == "" {
		model, err := ui.NewGuard(config)
		if kept := host.Get("kept").String(); err == nil && model.CanResume(kept) {
			resume(model, kept, config.Paused)
		}
		return model, err
	}

	stored, err := journal.Parse(history)
	if err != nil {
		return nil, fmt.Errorf("history: %w", err)
	}
	// The main page keeps its own script, which its menu leads back to. A chain keeps it for its line numbers.
	if resolved, _ := script.Resolve(config.Script, config.Named); !config.Page && resolved != stored.Script {
		config.Script = stored.Script
	}
	model, err := ui.NewGuard(config)
	if err != nil {
		return nil, err
	}
	resume(model, history, config.Paused)
	return model, nil
}

// resume opens a stored text in a new model.
func resume(model *ui.Guard, history string, paused bool) {
	model.TakeEffects() // The events of the script's start are not the history's.
	fields := map[string]string{"text": history, "paused": strconv.FormatBool(paused)}
	model.Update(ui.Message{Action: "open", Arg: "saved", Fields: fields})
}
