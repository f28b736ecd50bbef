// Package jscall gives JavaScript's exceptions and promises to Go as errors and results.
package jscall

import "syscall/js"

// Exception is what JavaScript threw, or rejected a promise with.
type Exception struct{ Name, Message string }

func exceptionOf(thrown js.Value) Exception {
	object := js.Global().Call("Object", thrown)
	return Exception{object.Get("name").String(), object.Get("message").String()}
}

func (e Exception) Error() string { return e.Message }

// Try returns what a call threw, which reaches Go as a panic.
func Try(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = exceptionOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// Await waits for the promise that start returns. An event's handler must not call it.
func Await(start func() js.Value) (result js.Value, err error) {
	settled := make(chan error, 1)
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		settled <- nil
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- exceptionOf(args[0])
		return nil
	})
	defer broken.Release()
	if err := Try(func() { start().Call("then", kept, broken) }); err != nil {
		return js.Undefined(), err
	}
	err = <-settled
	return result, err
}
