//go:build js

// Command worker is the program that checks and grades in a browser. It has no user interface, and runs in a
// Web Worker, which a page can end at any moment. Learners never download it.
// site/js/worker/calls.d.ts describes its calls.
package main

import (
	"encoding/json"
	"runtime"
	"syscall/js"
)

// ballast is never touched. It makes a small heap look larger, so that the collector runs less often.
var ballast = make([]byte, 32<<20)

func main() {
	defer runtime.KeepAlive(ballast)
	js.Global().Set("calls", map[string]any{
		"check":    serve(check),
		"follow":   serve(follow),
		"scriptOf": serve(scriptOf),

		"listExercises": serve(listExercises),
		"readList":      serve(readList),
		"grade":         serve(grade),
		"writeCSV":      serve(writeCSV),
		"handout":       serve(handout),
	})
	select {}
}

// serve turns a function into a call that takes JSON, and gives JSON with either a result or an error.
func serve[Request, Result any](call func(Request) (Result, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		var request Request
		var result Result
		err := json.Unmarshal([]byte(args[0].String()), &request)
		if err == nil {
			result, err = call(request)
		}
		reply := map[string]any{"result": result}
		if err != nil {
			reply = map[string]any{"error": err.Error()}
		}
		text, _ := json.Marshal(reply) // Results hold only texts, numbers and lists.
		return string(text)
	})
}
