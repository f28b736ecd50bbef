package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

type (
	keys    = []ebiten.Key
	buttons = []ebiten.StandardGamepadButton
)

// bindings leaves out the letter keys, which follow the layout.
var bindings = [actionCount]struct {
	keys    keys
	buttons buttons
	repeats bool
}{
	Confirm:    {keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace}, buttons{ebiten.StandardGamepadButtonRightBottom}, false},
	Submit:     {keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, buttons{ebiten.StandardGamepadButtonRightBottom}, false},
	Back:       {keys{ebiten.KeyEscape}, buttons{ebiten.StandardGamepadButtonRightRight}, false},
	Up:         {keys{ebiten.KeyArrowUp}, buttons{ebiten.StandardGamepadButtonLeftTop}, true},
	Down:       {keys{ebiten.KeyArrowDown}, buttons{ebiten.StandardGamepadButtonLeftBottom}, true},
	Left:       {keys{ebiten.KeyArrowLeft}, buttons{ebiten.StandardGamepadButtonLeftLeft}, true},
	Right:      {keys{ebiten.KeyArrowRight}, buttons{ebiten.StandardGamepadButtonLeftRight}, true},
	Next:       {keys{ebiten.KeyTab}, nil, true},
	PageUp:     {keys{ebiten.KeyPageUp}, buttons{ebiten.StandardGamepadButtonFrontTopLeft}, true},
	PageDown:   {keys{ebiten.KeyPageDown}, buttons{ebiten.StandardGamepadButtonFrontTopRight}, true},
	Home:       {keys{ebiten.KeyHome}, nil, false},
	End:        {keys{ebiten.KeyEnd}, nil, false},
	Erase:      {keys{ebiten.KeyBackspace}, nil, true},
	Delete:     {keys{ebiten.KeyDelete}, nil, true},
	Speed1:     {keys{ebiten.KeyDigit1, ebiten.KeyNumpad1}, nil, false},
	Speed2:     {keys{ebiten.KeyDigit2, ebiten.KeyNumpad2}, nil, false},
	Speed4:     {keys{ebiten.KeyDigit4, ebiten.KeyNumpad4, ebiten.KeyDigit3}, nil, false},
	Skip:       {nil, buttons{ebiten.StandardGamepadButtonCenterRight}, false},
	Log:        {nil, buttons{ebiten.StandardGamepadButtonRightTop}, false},
	Pause:      {nil, buttons{ebiten.StandardGamepadButtonRightLeft}, false},
	Stream:     {keys{ebiten.KeyF9}, nil, false},
	Mute:       {keys{ebiten.KeyF8}, buttons{ebiten.StandardGamepadButtonCenterLeft}, false},
	Fullscreen: {keys{ebiten.KeyF11}, nil, false},
}

// A held key repeats after repeatDelay ticks, every repeatEvery.
const (
	repeatDelay = 24
	repeatEvery = 4
)

// Reader reads the engine's devices. The zero value is ready to use.
type Reader struct {
	state      State
	touch      ebiten.TouchID
	touching   bool
	cursorX    float64
	cursorY    float64
	stickTicks int
	// pressed and cancelled are what the host has reported since the last Read.
	pressed   uint32
	cancelled bool
	lifted    bool // the host has already played the mouse button's release

	keys    []ebiten.Key
	touches []ebiten.TouchID
	pads    []ebiten.GamepadID
}

// Read returns this tick's input. Call it once from each Update.
func (r *Reader) Read() State {
	last := r.state
	r.state = State{Device: last.Device, Pointer: Pointer{X: last.Pointer.X, Y: last.Pointer.Y}}
	r.readKeyboard()
	r.readGamepads()
	if !r.readTouch() {
		r.readMouse()
	}
	p := &r.state.Pointer
	if r.cancelled {
		r.touching, p.Pressed, p.Held, p.Released = false, false, false, false
	}
	if r.lifted && !r.touching {
		p.Pressed, p.Held, p.Released = false, false, false
	}
	r.lifted = false
	r.state.actions |= r.pressed
	r.pressed, r.cancelled = 0, false
	p.Moved = p.X != last.Pointer.X || p.Y != last.Pointer.Y
	r.state.AnyButton = r.state.AnyButton || p.Pressed
	return r.state
}

// Press adds an action to the next Read.
func (r *Reader) Press(a Action) { r.pressed |= 1 << a }

// Cancel lets go of the finger at the next Read, which reports no release.
func (r *Reader) Cancel() { r.cancelled = true }

func repeated(heldTicks int) bool { return heldTicks > repeatDelay && heldTicks%repeatEvery == 0 }

func (r *Reader) readKeyboard() {
	r.keys = inpututil.AppendJustPressedKeys(r.keys[:0])
	if len(r.keys) > 0 {
		r.state.Device, r.state.AnyButton = Keyboard, true
	}
	for action := range actionCount {
		b := &bindings[action]
		for _, key := range b.keys {
			if inpututil.IsKeyJustPressed(key) || b.repeats && repeated(inpututil.KeyPressDuration(key)) {
				r.state.Add(action)
			}
		}
	}
	r.readLetters(ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta))
	if ebiten.IsKeyPressed(ebiten.KeyShift) && r.state.Take(Next) {
		r.state.Add(Previous)
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) && r.state.Take(Submit) {
		r.state.Take(Confirm)
		r.state.Add(Fullscreen)
	}
}

func (r *Reader) readGamepads() {
	r.pads = ebiten.AppendGamepadIDs(r.pads[:0])
	for _, pad := range r.pads {
		for action := range actionCount {
			b := &bindings[action]
			for _, button := range b.buttons {
				if held := inpututil.StandardGamepadButtonPressDuration(pad, button); held == 1 || b.repeats && repeated(held) {
					r.state.Add(action)
					r.state.Device, r.state.AnyButton = Gamepad, true
				}
			}
		}
	}
	r.readStick()
}

// readStick makes the left stick act as the direction pad does.
func (r *Reader) readStick() {
	const tilt = 0.6
	var x, y float64
	for _, pad := range r.pads {
		x += ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y += ebiten.StandardGamepadAxisValue(pad, ebiten.StandardGamepadAxisLeftStickVertical)
	}
	way, furthest := Right, x
	for _, other := range [...]struct {
		way Action
		by  float64
	}{{Left, -x}, {Down, y}, {Up, -y}} {
		if other.by > furthest {
			way, furthest = other.way, other.by
		}
	}
	r.stickTicks++
	if furthest < tilt {
		r.stickTicks = 0
	} else if r.stickTicks == 1 || repeated(r.stickTicks) {
		r.state.Add(way)
		r.state.Device = Gamepad
	}
}

// readTouch follows the newest finger, so that a touch whose end the system
// never reports cannot lock the screen. It reports whether there is one.
func (r *Reader) readTouch() bool {
	p := &r.state.Pointer
	r.touches = inpututil.AppendJustPressedTouchIDs(r.touches[:0])
	if len(r.touches) > 0 {
		r.touch, r.touching = r.touches[len(r.touches)-1], true
		p.Pressed = true
	} else if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		r.touching = false
	}
	if !r.touching {
		return false
	}
	if inpututil.TouchPressDuration(r.touch) == 0 {
		r.touching, p.Released = false, true
		return true
	}
	p.X, p.Y = ebiten.TouchPositionF(r.touch)
	p.Held = true
	if p.Pressed {
		r.state.Device = Touch
	}
	return true
}

// wheelNotch is what the engine reports for one notch. A browser counts in pixels.
func wheelNotch() float64 {
	if runtime.GOOS == "js" {
		return 100
	}
	return 1
}

func (r *Reader) readMouse() {
	p := &r.state.Pointer
	p.Pressed = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	p.Held = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	p.Released = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	_, wheel := ebiten.Wheel()
	r.state.Wheel = -wheel / wheelNotch()
	if x, y := ebiten.CursorPositionF(); x != r.cursorX || y != r.cursorY || p.Pressed || wheel != 0 {
		r.cursorX, r.cursorY, p.X, p.Y = x, y, x, y
		r.state.Device = Mouse
	}
}
