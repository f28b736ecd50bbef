package store

import "sync"

// hub wakes this process's subscribers. A signal carries nothing, so many can merge
// into one and a slow subscriber holds nobody up.
type hub struct {
	mu     sync.Mutex
	topics map[string]map[chan struct{}]bool
}

func newHub() *hub { return &hub{topics: map[string]map[chan struct{}]bool{}} }

func (h *hub) subscribe(topic string) (<-chan struct{}, func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.topics[topic] == nil {
		h.topics[topic] = map[chan struct{}]bool{}
	}
	changed := make(chan struct{}, 1)
	h.topics[topic][changed] = true
	return changed, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.topics[topic], changed)
		if len(h.topics[topic]) == 0 {
			delete(h.topics, topic)
		}
	}
}

func (h *hub) publish(topics ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		signal(h.topics[topic])
	}
}

func (h *hub) publishAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, subscribers := range h.topics {
		signal(subscribers)
	}
}

func signal(subscribers map[chan struct{}]bool) {
	for changed := range subscribers {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
}
