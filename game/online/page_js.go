package online

import "syscall/js"

func onSecurePage() bool {
	location := js.Global().Get("location")
	return location.Truthy() && location.Get("protocol").String() == "https:"
}
