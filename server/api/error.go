package api

import (
	"fmt"
)

// Code says what kind of failure an [Error] is.
type Code string

// The codes. Only RateLimited and Unavailable are worth trying again unchanged.
const (
	Malformed    Code = "malformed"
	Unauthorized Code = "unauthorized" // the token is no account's
	Banned       Code = "banned"
	Forbidden    Code = "forbidden"
	NotFound     Code = "not_found"
	Refused      Code = "refused" // the rules do not allow it
	Stale        Code = "stale"   // it answers a position or a time that has passed
	TooLarge     Code = "too_large"
	WrongVersion Code = "wrong_version"
	RateLimited  Code = "rate_limited"
	Unavailable  Code = "unavailable" // it may or may not have taken effect
)

// Error is the body of every reply that is not a success.
type Error struct {
	Code Code `json:"code"`
	// Message is for the player, in the manner of a Go error.
	Message string `json:"message"`
}

// Errorf returns an [Error].
func Errorf(code Code, format string, args ...any) error {
	return &Error{code, fmt.Sprintf(format, args...)}
}

// Refuse returns an error of the rules as an [Error], or nil for nil.
func Refuse(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Refused, err.Error()}
}

func (e *Error) Error() string { return e.Message }

// Is matches its own code, so that errors.Is(err, Banned) works.
func (e *Error) Is(target error) bool { return target == e.Code }

func (c Code) Error() string { return string(c) }
