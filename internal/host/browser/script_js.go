package browser

import "syscall/js"

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	location  = window.Get("location")
)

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
