package input

import "testing"

func TestAFingerThatIsCancelledIsNeverReleased(t *testing.T) {
	// The engine knows of no touches here, so each finger has lifted.
	lifted, cancelled := Reader{touching: true}, Reader{touching: true}
	if !lifted.Read().Pointer.Released {
		t.Fatal("a finger that lifted was not released")
	}
	cancelled.Cancel()
	for range 2 {
		if p := cancelled.Read().Pointer; p.Released || p.Held {
			t.Errorf("the pointer is %+v", p)
		}
	}
}

func TestALiftIsReportedOnce(t *testing.T) {
	held := Reader{touching: true, state: State{Device: Touch, Pointer: Pointer{X: 3, Y: 4, Held: true}}}
	if ticks := held.Lift(Touch, 9, 9, false); len(ticks) != 1 || ticks[0].Pointer != (Pointer{X: 3, Y: 4, Released: true}) {
		t.Errorf("a finger that was held gives %+v", ticks)
	}
	if held.Lift(Touch, 9, 9, false) != nil || held.Read().Pointer.Released {
		t.Error("it was released twice")
	}
	var quick Reader
	if ticks := quick.Lift(Touch, 9, 9, true); len(ticks) != 2 || !ticks[0].Pointer.Pressed || ticks[1].Pointer != (Pointer{X: 9, Y: 9, Released: true}) {
		t.Errorf("a tap between two frames gives %+v", ticks)
	}
}
