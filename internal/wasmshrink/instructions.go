package wasmshrink

import (
	"encoding/binary"
	"slices"
)

// instruction is a WebAssembly instruction, as it is encoded.
type instruction string

const (
	opBlock, opLoop, opIf, opElse, opEnd   = 0x02, 0x03, 0x04, 0x05, 0x0b
	opBr, opBrIf, opBrTable                = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect, opSelect       = 0x10, 0x11, 0x1b
	opLocalGet, opLocalSet, opLocalTee     = 0x20, 0x21, 0x22
	opGlobalGet, opGlobalSet               = 0x23, 0x24
	firstLoad, firstStore, lastStore       = 0x28, 0x36, 0x3e
	opMemorySize, opMemoryGrow             = 0x3f, 0x40
	opI32Const, opI64Const                 = 0x41, 0x42
	opF32Const, opF64Const                 = 0x43, 0x44
	firstNumeric, lastNumeric, opTwoBytes  = 0x45, 0xc4, 0xfc
	opUnreachable, opNop, opReturn, opDrop = 0x00, 0x01, 0x0f, 0x1a
)

const (
	ifThen, end, ret     instruction = "\x04\x40", "\x0b", "\x0f"
	one                  instruction = "\x41\x01"
	isZero32, isZero64   instruction = "\x45", "\x50"
	add64, narrow, widen instruction = "\x7c", "\xa7", "\xad"
	store64              instruction = "\x37\x03\x00"
)

var withoutOperands = []byte{opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect}

func (in instruction) op() byte { return in[0] }

// operand returns the first operand, read as unsigned.
func (in instruction) operand() int {
	n, _ := binary.Uvarint([]byte(in[1:]))
	return int(n)
}

// isConstant reports whether in is a constant of that kind, and not negative.
func (in instruction) isConstant(op byte) bool { return in.op() == op && in[len(in)-1]&0x40 == 0 }

func withOperand(op byte, n int) instruction {
	return instruction(binary.AppendUvarint([]byte{op}, uint64(n)))
}

// constant encodes a number that is not negative.
func constant(op byte, n int) instruction {
	out := binary.AppendUvarint([]byte{op}, uint64(n))
	if last := &out[len(out)-1]; *last&0x40 != 0 {
		*last |= 0x80 // Without another byte, the number would read as negative.
		out = append(out, 0)
	}
	return instruction(out)
}

// readInstructions fails on an instruction that it does not know. Those include SIMD, which Go writes only on request.
func readInstructions(body []byte) (code []instruction, err error) {
	text := instruction(body)
	for r := (&wasmReader{rest: body}); len(r.rest) > 0; {
		start := len(body) - len(r.rest)
		for range r.operandCount() {
			r.skipNumber()
		}
		if r.err != nil {
			return nil, r.err
		}
		code = append(code, text[start:len(body)-len(r.rest)])
	}
	return code, nil
}

// operandCount reads an opcode and any operands of fixed size. It returns how many varint operands follow.
func (r *wasmReader) operandCount() int {
	switch op := r.bytes(1)[0]; {
	case op == opBrTable:
		return r.number() + 1
	case op == opF32Const:
		r.bytes(4)
	case op == opF64Const:
		r.bytes(8)
	case op == opTwoBytes:
		const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
		kind := r.number()
		count, known := map[int]int{memoryCopy: 2, memoryFill: 1}[kind]
		if !known && kind > lastTruncation {
			r.err = errMalformedWasm
		}
		return count
	case op == opCallIndirect, firstLoad <= op && op <= lastStore:
		return 2
	case opBlock <= op && op <= opIf, opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const,
		op == opBr, op == opBrIf, op == opCall:
		return 1
	case firstNumeric <= op && op <= lastNumeric, slices.Contains(withoutOperands, op):
	default:
		r.err = errMalformedWasm
	}
	return 0
}

// stackEffect says how many values an instruction takes and leaves. It knows
// only those that are common between an address and its use.
func (in instruction) stackEffect() (takes, leaves int, known bool) {
	const lastComparison, lastArithmetic64 = 0x66, 0x8a
	op := in.op()
	isConversion := narrow.op() <= op && op <= lastNumeric
	isComparison := firstNumeric < op && op <= lastComparison
	isArithmetic64 := add64.op() <= op && op <= lastArithmetic64
	switch {
	case op == opLocalGet, op == opGlobalGet, opI32Const <= op && op <= opF64Const:
		return 0, 1, true
	case firstLoad <= op && op < firstStore, op == opLocalTee, in == isZero32, in == isZero64, isConversion:
		return 1, 1, true
	case firstStore <= op && op <= lastStore:
		return 2, 0, true
	case isComparison, isArithmetic64:
		return 2, 1, true
	case op == opSelect:
		return 3, 1, true
	}
	return 0, 0, false
}
