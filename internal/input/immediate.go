package input

// Lift returns the ticks of a finger or mouse button that has just come up at x and y,
// for a host that cannot wait for the next Read, which then leaves them out. unseen
// says that it also went down since the last Read.
func (r *Reader) Lift(d Device, x, y float64, unseen bool) (ticks []State) {
	last := r.state.Pointer
	switch {
	case unseen:
		moved := x != last.X || y != last.Y
		ticks = append(ticks, State{Device: d, AnyButton: true, Pointer: Pointer{X: x, Y: y, Pressed: true, Held: true, Moved: moved}})
		last.X, last.Y = x, y
	case !last.Held:
		return nil
	case d == Touch: // only the engine knows how far a soft keyboard has shifted the picture
		x, y = last.X, last.Y
	}
	r.state = State{Device: d, Pointer: Pointer{X: x, Y: y, Released: true, Moved: x != last.X || y != last.Y}}
	r.touching = false
	r.lifted = d == Mouse
	return append(ticks, r.state)
}

// Keystroke returns the tick of a key that a host has kept from the engine.
func (r *Reader) Keystroke(actions ...Action) State {
	last := r.state.Pointer
	r.state = State{Device: Keyboard, AnyButton: true, Pointer: Pointer{X: last.X, Y: last.Y, Held: last.Held}}
	for _, a := range actions {
		r.state.Add(a)
	}
	return r.state
}
