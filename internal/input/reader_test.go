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
