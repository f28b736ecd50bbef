package game

// Tasks does slow work one piece at a time, off the frame loop. Its methods
// belong to the game's goroutine.
type Tasks struct {
	queue    []func() func() // the first is under way
	finished chan func()
}

// Run queues work. What that returns is called from a later Update.
func (t *Tasks) Run(work func() (then func())) {
	t.queue = append(t.queue, work)
	if len(t.queue) == 1 {
		t.start()
	}
}

func (t *Tasks) start() {
	work := t.queue[0]
	go func() { t.finished <- work() }()
}

func (t *Tasks) busy() bool { return len(t.queue) > 0 }

func (t *Tasks) update() {
	select {
	case then := <-t.finished:
		t.settle(then)
	default:
	}
}

func (t *Tasks) flush() {
	for t.busy() {
		t.settle(<-t.finished)
	}
}

func (t *Tasks) settle(then func()) {
	t.queue = t.queue[1:]
	if t.busy() {
		t.start()
	}
	then()
}
