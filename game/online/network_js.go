package online

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"

	"throne/internal/jscall"
	"throne/server/api"
)

// This file calls fetch and WebSocket directly. net/http and the WebSocket library
// would do the same, but they link all of TLS, which is a tenth of the download.

type httpClient = struct{}

func newHTTPClient() httpClient { return httpClient{} }

func onSecurePage() bool {
	location := js.Global().Get("location")
	return location.Truthy() && location.Get("protocol").String() == "https:"
}

// exchange makes one HTTP request. A browser gives no reason for a failure.
func (*Client) exchange(ctx context.Context, method, url string, header map[string]string, body []byte) (response, error) {
	controller := js.Global().Get("AbortController").New()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel() // which also drops the rest of a reply that is too long
	context.AfterFunc(ctx, func() { controller.Call("abort") })

	headers := map[string]any{}
	for name, value := range header {
		headers[name] = value
	}
	options := map[string]any{"method": method, "headers": headers, "signal": controller.Get("signal")}
	if len(body) > 0 {
		options["body"] = string(body)
	}
	reply, err := jscall.Await(func() js.Value { return js.Global().Call("fetch", url, options) })
	if err != nil {
		return response{}, ErrOffline
	}
	data, err := readAll(reply.Get("body"))
	if err != nil {
		return response{}, ErrOffline
	}
	code := reply.Get("status").Int()
	status := fmt.Sprint(code, " ", reply.Get("statusText").String())
	return response{code, status, headerOf(reply, api.TimeHeader), headerOf(reply, "Retry-After"), data}, nil
}

func headerOf(reply js.Value, name string) string {
	value := reply.Get("headers").Call("get", name)
	if value.IsNull() {
		return ""
	}
	return value.String()
}

// readAll returns up to [api.MaxReplyBytes] of a ReadableStream.
func readAll(stream js.Value) (data []byte, err error) {
	if !stream.Truthy() {
		return nil, nil
	}
	reader := stream.Call("getReader")
	for len(data) < api.MaxReplyBytes {
		next, err := jscall.Await(func() js.Value { return reader.Call("read") })
		if err != nil || next.Get("done").Bool() {
			return data, err
		}
		piece := make([]byte, min(next.Get("value").Length(), api.MaxReplyBytes-len(data)))
		js.CopyBytesToGo(piece, next.Get("value"))
		data = append(data, piece...)
	}
	return data, nil
}

// mostUnread is how many messages may wait. An event's handler cannot block, so a
// socket with more is closed, and its table connects again.
const mostUnread = 256

// socket is a WebSocket whose messages are JSON.
type socket struct {
	conn     js.Value
	messages chan string // closed after the last
}

func (*Client) dial(ctx context.Context, url string) (socket, error) {
	s := socket{messages: make(chan string, mostUnread)}
	if jscall.Try(func() { s.conn = js.Global().Get("WebSocket").New(url) }) != nil {
		return socket{}, ErrOffline
	}
	opened := make(chan bool, 2) // true on opening, and false on closing
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		switch event.Get("type").String() {
		case "open":
			opened <- true
		case "message":
			s.queue(event.Get("data").String())
		case "close": // it follows an error too, and is the last event
			opened <- false
			close(s.messages)
			handler.Release()
		}
		return nil
	})
	for _, event := range []string{"open", "message", "close"} {
		s.conn.Call("addEventListener", event, handler)
	}
	select {
	case ok := <-opened:
		if ok {
			return s, nil
		}
	case <-ctx.Done():
		s.close()
	}
	return socket{}, ErrOffline
}

func (s socket) queue(text string) {
	if len(s.messages) == mostUnread || len(text) > api.MaxReplyBytes {
		s.close() // no message comes after this
		return
	}
	s.messages <- text
}

func (s socket) write(_ context.Context, message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return jscall.Try(func() { s.conn.Call("send", string(text)) })
}

func (s socket) read(ctx context.Context, message any) error {
	select {
	case text, open := <-s.messages:
		if !open {
			return errClosed
		}
		return json.Unmarshal([]byte(text), message)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s socket) close() { s.conn.Call("close") }
