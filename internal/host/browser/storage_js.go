package browser

import (
	"errors"
	"io/fs"
	"sync"
	"syscall/js"
	"time"

	"throne/internal/jscall"
	"throne/internal/save"
)

// keyPrefix keeps clear of other pages, since a whole site shares its storage.
const keyPrefix = "throne/"

const (
	// lockLinger gives a write time to reach other tabs, each of which reads a copy
	// of the storage that is brought up to date a moment later.
	lockLinger   = 50 * time.Millisecond
	lockPatience = 30 * time.Second
)

var errRefused = errors.New("this browser does not let the page store anything; allow site data for it")

// storage is a Web Storage area as a [save.Storage]. Every file of the game's is UTF-8.
type storage struct {
	area string
	// shared is set if other tabs can write to it.
	shared bool
	turn   sync.Mutex
}

var (
	siteStorage = &storage{area: "localStorage", shared: true}
	tabStorage  = &storage{area: "sessionStorage"}
)

func (s *storage) call(method string, args ...any) (result js.Value, err error) {
	var answered bool
	err = jscall.Try(func() {
		// Even to look may throw, and only a call can be recovered from.
		if area := window.Get("Reflect").Call("get", window, s.area); area.Truthy() {
			result = area.Call(method, args...)
			answered = true
		}
	})
	thrown, _ := errors.AsType[jscall.Exception](err)
	switch {
	case answered:
		return result, nil
	case thrown.Name == "QuotaExceededError":
		return result, save.ErrFull
	default:
		return result, errRefused
	}
}

func (s *storage) Read(name string) ([]byte, error) {
	item, err := s.call("getItem", keyPrefix+name)
	switch {
	case err != nil:
		return nil, err
	case item.IsNull():
		return nil, fs.ErrNotExist
	default:
		return []byte(item.String()), nil
	}
}

func (s *storage) Write(name string, data []byte) error {
	_, err := s.call("setItem", keyPrefix+name, string(data))
	return err
}

func (s *storage) Rename(from, to string) error {
	data, err := s.Read(from)
	if err == nil {
		err = s.Write(to, data)
	}
	if err == nil {
		_, err = s.call("removeItem", keyPrefix+from)
	}
	return err
}

// Lock takes a Web Lock. A page served over plain HTTP has none, and relies on a
// save's check and write being one uninterrupted step.
func (s *storage) Lock() (func(), error) {
	locks := navigator.Get("locks")
	if !s.shared || !locks.Truthy() {
		s.turn.Lock()
		return s.turn.Unlock, nil
	}
	outcome, released := make(chan error, 2), make(chan js.Value, 1)
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		released <- args[0]
		return nil
	})
	held, release := window.Get("Promise").New(executor), <-released
	executor.Release()
	granted := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- nil
		return held
	})
	defer granted.Release()
	go func() {
		options := map[string]any{"signal": window.Get("AbortSignal").Call("timeout", lockPatience.Milliseconds())}
		_, err := jscall.Await(func() js.Value { return locks.Call("request", keyPrefix+"lock", options, granted) })
		outcome <- err
	}()
	thrown, failed := errors.AsType[jscall.Exception](<-outcome)
	switch {
	case !failed:
		return func() { window.Call("setTimeout", release, lockLinger.Milliseconds()) }, nil
	case thrown.Name == "SecurityError":
		return nil, errRefused
	default:
		return nil, errors.New("another tab is holding the profile")
	}
}
