package protocol

import (
	"errors"

	"kafka-playground/engine/internal/java"
)

// Error is an error code with its message. It prints as the exception that a Java client throws for it.
type Error struct {
	Code ErrorCode
	// Expired tells a batch's delivery timeout from the timeout of one request, which has the same code.
	Expired   bool
	exception *java.Exception
}

// Err returns the error with the code's usual message.
func (c ErrorCode) Err() *Error { return c.Errorf("%s", errorTable[c].message) }

// Errorf returns the error with a message of its own.
func (c ErrorCode) Errorf(format string, args ...any) *Error {
	return &Error{Code: c, exception: java.Throw(c.Class(), format, args...)}
}

// Because returns the error with a cause.
func (e *Error) Because(cause error) *Error {
	return &Error{Code: e.Code, exception: e.exception.Because(cause)}
}

func (e *Error) Error() string { return e.exception.Error() }

func (e *Error) Unwrap() error { return e.exception.Cause }

// As lets package java treat the error as an exception.
func (e *Error) As(target any) bool {
	exception, ok := target.(**java.Exception)
	if ok {
		*exception = e.exception
	}
	return ok
}

// IsUnknownPartition reports whether the topic or the partition does not exist, as opposed to being led elsewhere.
func IsUnknownPartition(err error) bool {
	code := CodeOf(err)
	return code == UnknownTopicID || code == UnknownTopicOrPartition
}

// IsExpiry reports whether an error says that a batch has outlived delivery.timeout.ms.
func IsExpiry(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Expired
}

// CodeOf returns an error's own code, not that of its cause. It is None for nil,
// and UnknownServerError for any error that is no *Error.
func CodeOf(err error) ErrorCode {
	if err == nil {
		return None
	}
	if e, ok := err.(*Error); ok { //nolint:errorlint // an exception that wraps a code is another exception
		return e.Code
	}
	return UnknownServerError
}
