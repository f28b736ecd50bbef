// Package input turns keys, gamepads, the mouse and touches into named actions
// and one pointer, so that screens never ask about a device.
package input

// Action is something that a player asks for.
type Action uint8

// The actions.
const (
	// Confirm presses what has the focus. Submit is the part of it that types
	// nothing, for use while text is being edited.
	Confirm Action = iota
	Submit
	Back
	Up
	Down
	Left
	Right
	Next
	Previous
	PageUp
	PageDown
	Home
	End
	Erase
	Delete
	Speed1
	Speed2
	Speed4
	Skip
	Log
	Pause
	Stream
	Copy
	Paste
	Fullscreen
	Mute
	actionCount
)

// Device is a way of playing.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Touch
	Keyboard
	Gamepad
)

// Points reports whether the device aims at the screen, instead of moving a focus.
func (d Device) Points() bool { return d == Mouse || d == Touch }

// Pointer is the mouse or the newest finger, in the screen's pixels.
type Pointer struct {
	X, Y float64
	// Pressed and Released are set on the tick that they happen, and can be set
	// together. A press while Held replaces a touch whose end was never reported.
	Pressed, Held, Released bool
	Moved                   bool
}

// State is the input of one tick. The zero value is no input.
type State struct {
	Pointer Pointer
	// Wheel is the distance scrolled, in notches, downwards.
	Wheel float64
	// Device is the one that was used last.
	Device Device
	// AnyButton is set if any key or button went down, or a finger did.
	AnyButton bool

	actions uint32
}

// Has reports whether the action was asked for on this tick. Those that move or
// erase repeat while their key is held.
func (s *State) Has(a Action) bool { return s.actions&(1<<a) != 0 }

// Add asks for an action.
func (s *State) Add(a Action) { s.actions |= 1 << a }

// Take is Has, but also hides the action from whoever asks next.
func (s *State) Take(a Action) bool {
	had := s.Has(a)
	s.actions &^= 1 << a
	return had
}

// TakeAll hides every action from whoever asks next.
func (s *State) TakeAll() { s.actions = 0 }

// Active reports whether the player did anything at all.
func (s *State) Active() bool {
	p := s.Pointer
	return s.actions != 0 || s.AnyButton || s.Wheel != 0 || p.Pressed || p.Released || p.Moved
}
