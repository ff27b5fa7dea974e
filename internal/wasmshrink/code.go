package wasmshrink

import (
	"encoding/binary"
	"slices"
)

// This file rewrites the code that Go's compiler writes (cmd/internal/obj/wasm)
// into code that does the same and compresses better. A function looks like this:
//
//	global.get 0  local.set 1    a copy of Go's stack pointer
//	block                        left when the goroutine is switched out
//	  loop                       a jump puts its label in local 0, and comes back here
//	    block … block            one for each label: a point to jump to, or to resume at
//	      local.get 0  br_table
//	    end  code  end  code …
//	  end
//	end  i32.const 1
const (
	getLabel, setLabel       instruction = "\x20\x00", "\x21\x00"
	getSP, setSP             instruction = "\x20\x01", "\x21\x01"
	getGlobalSP, setGlobalSP instruction = "\x23\x00", "\x24\x00"
	// localSP declares local 1.
	localSP = "\x01\x7f"
)

func rewriteCode(section []byte) ([]byte, error) {
	r := &wasmReader{rest: section}
	count := r.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for ; count > 0 && r.err == nil; count-- {
		body := rewriteFunction(r.bytes(r.number()))
		out = append(binary.AppendUvarint(out, uint64(len(body))), body...)
	}
	return out, r.err
}

// rewriteFunction leaves a function alone unless it starts as above, and all its instructions are known.
func rewriteFunction(body []byte) []byte {
	r := &wasmReader{rest: body}
	groups := r.number()
	if string(r.bytes(len(localSP))) != localSP {
		return body
	}
	otherLocals := r.bytes(2 * (groups - 1)) // A group is a count and a type. Go has few registers, so each is one byte.
	code, err := readInstructions(r.rest)
	if err != nil || !startsWith(code, getGlobalSP, setSP) {
		return body
	}
	code = shortenConditions(branchDirectly(foldStackOffsets(code)))
	code, addedLocal := shareReturnAddresses(code)
	locals := localSP
	if addedLocal {
		groups, locals = groups+1, locals+"\x01\x7e"
	}
	out := append(append(binary.AppendUvarint(nil, uint64(groups)), locals...), otherLocals...)
	for _, in := range code {
		out = append(out, in...)
	}
	return out
}

func startsWith(code []instruction, want ...instruction) bool {
	return len(code) >= len(want) && slices.Equal(code[:len(want)], want)
}

func endsWith(code []instruction, want ...instruction) bool {
	return startsWith(code[max(0, len(code)-len(want)):], want...)
}

// foldStackOffsets replaces "stack pointer plus constant" with an offset in the load or store that uses the sum.
func foldStackOffsets(code []instruction) (out []instruction) {
	for i := 0; i < len(code); i++ {
		out = append(out, code[i])
		isSum := startsWith(code[i:], getSP, widen) && code[i+2].isConstant(opI64Const) &&
			startsWith(code[i+3:], add64, narrow)
		if !isSum {
			continue
		}
		if user := userOfAddress(code[i+5:]); user != nil {
			const opAndAlignment = 2
			offset := (*user)[opAndAlignment-1:].operand() + code[i+2].operand()
			*user = instruction(binary.AppendUvarint([]byte((*user)[:opAndAlignment]), uint64(offset)))
			i += 4
		}
	}
	return out
}

// userOfAddress finds the load or store that takes the stack's top value as its address, if one does.
func userOfAddress(code []instruction) *instruction {
	height := 1
	for i, in := range code {
		takes, leaves, known := in.stackEffect()
		if takes == height && firstLoad <= in.op() && in.op() <= lastStore {
			return &code[i]
		}
		if !known || takes >= height {
			break
		}
		height += leaves - takes
	}
	return nil
}

// branchDirectly turns a jump forward into a plain branch, which is faster too.
// After a call that switches goroutines, it returns at once instead of branching to the outer block.
// The depth of that branch differs each time, which keeps gzip from matching the calls.
func branchDirectly(code []instruction) (out []instruction) {
	ends := blockEnds(code)
	canUnwind := endsWith(code, end, one, end)
	labelReads := 0
	for _, in := range code {
		if in == getLabel {
			labelReads++
		}
	}
	var open []int   // The start of each enclosing block.
	var labels []int // The start of the block that ends at each label.
	for i := 0; i < len(code); i++ {
		in := code[i]
		switch op := in.op(); {
		case opBlock <= op && op <= opIf:
			open = append(open, i)
		case op == opEnd && len(open) > 0:
			open = open[:len(open)-1]
		case op == opBrTable && code[i-1] == getLabel && labelReads == 1:
			r := &wasmReader{rest: []byte(in[1:])}
			for range r.number() + 1 {
				labels = append(labels, open[len(open)-1-r.number()])
			}
		case op == opBrIf && canUnwind && in.operand() == len(open)-1 && ends[open[0]] == len(code)-3:
			out = append(out, ifThen, one, ret, end)
			continue
		case in.isConstant(opI32Const) && in.operand() < len(labels) && code[i+1] == setLabel && code[i+2].op() == opBr:
			if level, ahead := slices.BinarySearch(open, labels[in.operand()]); ahead {
				in = withOperand(opBr, len(open)-1-level)
				i += 2
			}
		}
		out = append(out, in)
	}
	return out
}

// blockEnds maps where each block starts to where it ends.
func blockEnds(code []instruction) map[int]int {
	ends := map[int]int{}
	var open []int
	for i, in := range code {
		if opBlock <= in.op() && in.op() <= opIf {
			open = append(open, i)
		} else if last := len(open) - 1; in == end && last >= 0 {
			ends[open[last]], open = i, open[:last]
		}
	}
	return ends
}

// shortenConditions drops the steps of a condition that undo each other, and makes "if br end" a br_if.
func shortenConditions(code []instruction) (out []instruction) {
	for _, in := range code {
		last := len(out) - 1
		switch {
		case in == narrow && endsWith(out, widen):
			out = out[:last]
			continue
		case in == isZero64 && endsWith(out, widen):
			out, in = out[:last], isZero32
		case in == ifThen && endsWith(out, isZero32, isZero32):
			out = out[:last-1]
		case in == end && out[last].op() == opBr && out[last].operand() > 0 && out[last-1] == ifThen:
			out, in = out[:last-1], withOperand(opBrIf, out[last].operand()-1)
		}
		out = append(out, in)
	}
	return out
}

// shareReturnAddresses makes calls look alike from one function to the next. Each call stores a return address,
// whose upper bits are the calling function's number. The pass keeps those bits in a new local 2.
func shareReturnAddresses(code []instruction) (out []instruction, addedLocal bool) {
	const newLocal, labelMask = 2, 0xffff
	isAddress := func(i int) bool {
		return code[i].isConstant(opI64Const) && endsWith(code[:i], setGlobalSP, getSP) && code[i+1] == store64
	}
	uses := map[int]int{}
	function := 0
	for i, in := range code {
		if isAddress(i) {
			upper := in.operand() &^ labelMask
			uses[upper]++
			if uses[upper] > uses[function] {
				function = upper
			}
		}
	}
	if uses[function] < 2 {
		return code, false
	}
	out = []instruction{constant(opI64Const, function), withOperand(opLocalSet, newLocal)}
	for i, in := range code {
		switch op := in.op(); {
		case isAddress(i) && in.operand()&^labelMask == function:
			out = append(out, withOperand(opLocalGet, newLocal), constant(opI64Const, in.operand()&labelMask), add64)
		case opLocalGet <= op && op <= opLocalTee && in.operand() >= newLocal:
			out = append(out, withOperand(op, in.operand()+1))
		default:
			out = append(out, in)
		}
	}
	return out, true
}
