package browser

import "syscall/js"

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	location  = window.Get("location")
)

// exception is what JavaScript threw, or rejected a promise with.
type exception struct{ name, message string }

func exceptionOf(thrown js.Value) exception {
	object := window.Call("Object", thrown)
	return exception{object.Get("name").String(), object.Get("message").String()}
}

func (e exception) Error() string { return e.message }

// try returns what a call threw, which reaches Go as a panic.
func try(call func()) (err error) {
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

// await waits for the promise that start returns. An event's handler must not call it.
func await(start func() js.Value) (result js.Value, err error) {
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
	if err := try(func() { start().Call("then", kept, broken) }); err != nil {
		return js.Undefined(), err
	}
	err = <-settled
	return result, err
}

// listen handles an event for as long as the page lives, ahead of the engine.
func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// watchMedia keeps a flag equal to a media query.
func watchMedia(query string, flag *bool) {
	media := window.Call("matchMedia", query)
	*flag = media.Get("matches").Bool()
	listen(media, "change", func(js.Value) { *flag = media.Get("matches").Bool() })
}
