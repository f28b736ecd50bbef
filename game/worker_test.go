package game

import "testing"

// gated is a job that takes a slice only when it is let through.
type gated chan bool

func (g gated) Step(int) bool { return <-g }

func TestThinkingNeverHoldsUpTheCallerAndCanBeDropped(t *testing.T) {
	var worker Worker
	kept, dropped := make(gated), make(gated, 1)
	first, second := worker.Start(kept), worker.Start(dropped)
	kept <- false
	if first.Done() {
		t.Fatal("it was done after one slice of two")
	}
	if !first.Pending() || (*Work)(nil).Pending() {
		t.Error("only a job under way is pending")
	}
	second.Drop()
	dropped <- false
	kept <- true
	worker.Wait()
	if !first.Done() || second.Done() {
		t.Errorf("done: %v and %v", first.Done(), second.Done())
	}
	if first.Pending() {
		t.Error("a finished job is still pending")
	}
}

// endless is a job that is never done.
type endless struct{}

func (endless) Step(int) bool { return false }

func TestAClosedGameStopsThinkingAndDrawing(t *testing.T) {
	g := start(newHost(), new(probe))
	drawing := true
	g.StopDrawing = func() { drawing = false }
	work := g.Worker.Start(endless{})
	g.Close()
	g.Worker.Wait()
	if work.Done() || drawing {
		t.Errorf("the job is done: %v; the game is drawing: %v", work.Done(), drawing)
	}
}
