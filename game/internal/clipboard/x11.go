//go:build linux && !android

package clipboard

import (
	"errors"
	"fmt"
	"io"
	"log"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// The libraries for this need cgo, or xclip, which few desktops come with. So the
// game speaks the selection protocol itself.

const (
	patience = 3 * time.Second
	// mostRead is beyond any chat log, and mostWritten is what one request can hold.
	mostRead    = 32 << 20
	mostWritten = 1<<18 - 64
)

func init() { xgb.Logger = log.New(io.Discard, "", 0) } // it remarks on every server that needs no password

// client is a connection with a window that is never shown.
type client struct {
	*xgb.Conn
	window                         xproto.Window
	clipboard, utf8, targets, incr xproto.Atom
}

func connect() (*client, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, fmt.Errorf("the display cannot be reached: %w", err)
	}
	c := &client{Conn: conn}
	c.window, err = xproto.NewWindowId(conn)
	if err == nil {
		err = xproto.CreateWindowChecked(conn, 0, c.window, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 1, 1, 0,
			xproto.WindowClassInputOnly, 0, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
	}
	for name, atom := range map[string]*xproto.Atom{"CLIPBOARD": &c.clipboard, "UTF8_STRING": &c.utf8, "TARGETS": &c.targets, "INCR": &c.incr} {
		if reply, failure := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply(); failure != nil {
			err = failure
		} else {
			*atom = reply.Atom
		}
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return c, nil
}

// write serves the text until something else is copied, or the game ends.
func write(text string) error {
	if len(text) > mostWritten {
		return errors.New("the text is too long for the clipboard")
	}
	c, err := connect()
	if err != nil {
		return err
	}
	if err := xproto.SetSelectionOwnerChecked(c.Conn, c.window, c.clipboard, xproto.TimeCurrentTime).Check(); err != nil {
		c.Close()
		return err
	}
	go c.serve([]byte(text))
	return nil
}

func (c *client) serve(text []byte) {
	defer c.Close()
	for {
		event, failure := c.WaitForEvent()
		switch e := event.(type) {
		case xproto.SelectionRequestEvent:
			c.answer(e, text)
		case xproto.SelectionClearEvent:
			return
		case nil:
			if failure == nil { // the connection has closed; an error is only an asker that left
				return
			}
		}
	}
}

func (c *client) answer(e xproto.SelectionRequestEvent, text []byte) {
	reply := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: e.Property}
	switch e.Target {
	case c.targets:
		offered := make([]byte, 8)
		xgb.Put32(offered, uint32(c.targets))
		xgb.Put32(offered[4:], uint32(c.utf8))
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, e.Requestor, e.Property, xproto.AtomAtom, 32, 2, offered)
	case c.utf8, xproto.AtomString:
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, e.Requestor, e.Property, c.utf8, 8, uint32(len(text)), text)
	default:
		reply.Property = xproto.AtomNone
	}
	xproto.SendEvent(c.Conn, false, e.Requestor, xproto.EventMaskNoEvent, string(reply.Bytes()))
}

func read() (string, error) {
	c, err := connect()
	if err != nil {
		return "", err
	}
	defer c.Close()
	deadline := time.Now().Add(patience)
	xproto.ConvertSelection(c.Conn, c.window, c.clipboard, c.utf8, c.clipboard, xproto.TimeCurrentTime)
	var text []byte
	for inParts := false; len(text) <= mostRead; {
		event, err := c.nextEvent(deadline)
		if err != nil {
			return "", err
		}
		_, answered := event.(xproto.SelectionNotifyEvent)
		if change, ok := event.(xproto.PropertyNotifyEvent); !answered && (!ok || !inParts || change.State != xproto.PropertyNewValue) {
			continue
		}
		// Deleting the property is what asks for a long text's next part.
		part, err := xproto.GetProperty(c.Conn, true, c.window, c.clipboard, xproto.GetPropertyTypeAny, 0, mostRead/4).Reply()
		switch {
		case err != nil:
			return "", err
		case part.Type == c.incr:
			inParts = true
		case inParts && len(part.Value) > 0:
			text = append(text, part.Value...)
		default:
			return string(append(text, part.Value...)), nil
		}
	}
	return "", fmt.Errorf("it holds more than %d MiB", mostRead>>20)
}

func (c *client) nextEvent(deadline time.Time) (xgb.Event, error) {
	for ; time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if event, failure := c.PollForEvent(); failure != nil {
			return nil, failure
		} else if event != nil {
			return event, nil
		}
	}
	return nil, errors.New("the program that holds it does not answer")
}
