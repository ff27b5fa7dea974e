// Package java reproduces the behaviour of Java's library that shows through
// in the output of Kafka's tools.
package java

import (
	"errors"
	"fmt"
	"strings"
)

// Exception is an error that prints as a Java exception does.
type Exception struct {
	Class, Message string
	Cause          error
}

// Throw returns an exception of the given class.
func Throw(class, format string, args ...any) *Exception {
	return &Exception{Class: class, Message: fmt.Sprintf(format, args...)}
}

// IllegalArgument returns a java.lang.IllegalArgumentException.
func IllegalArgument(format string, args ...any) *Exception {
	return Throw("java.lang.IllegalArgumentException", format, args...)
}

// FromFuture wraps an error as it arrives through Future.get.
func FromFuture(cause error) *Exception {
	return Throw("java.util.concurrent.ExecutionException", "%v", cause).Because(cause)
}

// WithEmptyMessage returns an exception whose message is "", which prints unlike none.
func WithEmptyMessage(e *Exception) *Exception { return &Exception{Class: e.Class + ": "} }

// Because returns the exception with a cause.
func (e *Exception) Because(cause error) *Exception {
	return &Exception{Class: e.Class, Message: e.Message, Cause: cause}
}

func (e *Exception) Error() string {
	if e.Message == "" {
		return e.Class
	}
	return e.Class + ": " + e.Message
}

func (e *Exception) Unwrap() error { return e.Cause }

// Message is an error's text without the class.
func Message(err error) string {
	if e, ok := errors.AsType[*Exception](err); ok {
		return e.Message
	}
	return err.Error()
}

// Is reports whether err is an exception whose class is name + "Exception".
func Is(err error, name string) bool {
	e, ok := errors.AsType[*Exception](err)
	return ok && strings.HasSuffix(e.Class, "."+name+"Exception")
}

// Trace is an error's stack trace without the frames.
func Trace(err error) string {
	trace := err.Error() + "\n"
	if cause := errors.Unwrap(err); cause != nil {
		trace += "Caused by: " + Trace(cause)
	}
	return trace
}

// IsException reports whether err is any Java exception.
func IsException(err error) bool {
	_, ok := errors.AsType[*Exception](err)
	return ok
}

// Unchecked wraps an error in a RuntimeException.
func Unchecked(cause error) *Exception {
	return Throw("java.lang.RuntimeException", "%v", cause).Because(cause)
}
